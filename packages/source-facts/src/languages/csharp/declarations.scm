[
  (class_declaration "class" @keyword)
  (struct_declaration "struct" @keyword)
  (enum_declaration "enum" @keyword)
  (record_declaration "record" @keyword)
] @class
[(interface_declaration "interface" @keyword) (delegate_declaration "delegate" @keyword)] @type
[
  (class_declaration (base_list (_) @base))
  (struct_declaration (base_list (_) @base))
  (record_declaration (base_list (_) @base))
  (interface_declaration (base_list (_) @base))
]

([(method_declaration) (constructor_declaration)] @function
  (#set! signature "{name}{type_parameters}{parameters}: {returns}"))
((method_declaration (modifier "static") returns: (_) @_result name: (_) @name parameters: (_) @_list) @entry
  (#eq? @name "Main") (#match? @_result "^(void|int|([A-Za-z.]+[.])?(Int32|Task(<int>)?))$")
  (#match? @_list "^[(] *([^,<]*[sS]tring[?]? *[[][^,]*)?[)]$"))
(global_statement) @statement

(enum_declaration (enum_member_declaration_list (enum_member_declaration name: (_) @key)))
(field_declaration (modifier "const") (variable_declaration (variable_declarator name: (_) @key)))

(namespace_declaration body: (_) @scope) @namespace
(file_scoped_namespace_declaration) @namespace
(using_directive) @directive
