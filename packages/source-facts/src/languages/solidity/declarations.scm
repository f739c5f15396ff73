[
  (contract_declaration "contract" @keyword) (library_declaration "library" @keyword)
  (struct_declaration "struct" @keyword) (enum_declaration "enum" @keyword)
] @class
(interface_declaration "interface" @keyword) @type
((user_defined_type_definition) @type (#set! signature "type {name}"))
([(event_definition "event" @keyword) (error_declaration "error" @keyword)] @type)
[
  (contract_declaration (inheritance_specifier ancestor: (_) @base))
  (interface_declaration (inheritance_specifier ancestor: (_) @base))
]

((function_definition) @function (#set! signature "{head}"))
((modifier_definition) @function (#set! signature "modifier {head}"))
((constructor_definition "constructor" @name) @function (#set! signature "{head}"))
(constant_variable_declaration "constant" @keyword) @constant
((state_variable_declaration (visibility) @visibility name: (_) @key) (#eq? @visibility "public"))
(enum_declaration (enum_body (enum_value) @key))

(import_directive source: (_) @import)
(import_directive import_name: (_) @binding)
((function_definition) @public (#not-match? @public "^[^{]*\\sprivate\\s"))
[
  (contract_declaration) (library_declaration) (interface_declaration) (struct_declaration) (enum_declaration)
  (user_defined_type_definition) (event_definition) (error_declaration) (modifier_definition)
  (constructor_definition) (constant_variable_declaration) (state_variable_declaration) (import_directive)
] @public
