[(class_definition "class" @keyword) (object_definition "object" @keyword) (trait_definition "trait" @keyword) (enum_definition "enum" @keyword)] @class
((class_definition "case") (#set! signature "case class {head}"))
[
  (class_definition (extends_clause (type_identifier) @base))
  (class_definition (extends_clause (generic_type) @base))
  (object_definition (extends_clause [(type_identifier) (generic_type)] @base))
  (trait_definition (extends_clause [(type_identifier) (generic_type)] @base))
]
((type_definition) @type (#set! signature "type {name}"))
([(function_definition) (function_declaration)] @function (#set! signature "{head}"))
((function_definition (annotation name: (_) @annotation)) @entry (#eq? @annotation "main"))
[(val_definition "val" @keyword pattern: (identifier) @name) (var_definition "var" @keyword pattern: (identifier) @name)] @constant
((given_definition name: (_)) @constant (#set! signature "given {name}: {return_type}"))
(enum_definition (enum_body (enum_case_definitions (_ name: (_) @key))))

[(package_clause body: (_) @scope) (package_object body: (_) @scope) (extension_definition) @scope]
(import_declaration) @directive
