[(class_declaration "class" @keyword) (enum_declaration "enum" @keyword) (record_declaration "record" @keyword)] @class
(interface_declaration "interface" @keyword) @type
((annotation_type_declaration) @type (#set! signature "@interface {name}"))
(enum_body_declarations) @scope @public

(class_declaration (superclass (_) @base))
[
  (class_declaration (super_interfaces (type_list (_) @base)))
  (enum_declaration (super_interfaces (type_list (_) @base)))
  (record_declaration (super_interfaces (type_list (_) @base)))
  (interface_declaration (extends_interfaces (type_list (_) @base)))
]

([(method_declaration) (constructor_declaration)] @function (#set! signature "{name}{parameters}: {type}"))
((method_declaration (modifiers "static") @_modifiers type: (void_type) name: (_) @name parameters: (_) @_list) @entry
  (#eq? @name "main") (#not-match? @_modifiers "private") (#match? @_list "^[^,<]*[( .]String *([.]{3}|[A-Za-z_]* *[[])[^,]*$"))

(enum_declaration (enum_body (enum_constant name: (_) @key)))
(constant_declaration (variable_declarator name: (_) @key))
(field_declaration (modifiers "static") (variable_declarator name: (_) @key))

(import_declaration) @directive
