[(class_declaration "class" @keyword) (trait_declaration "trait" @keyword) (enum_declaration "enum" @keyword)] @class
(interface_declaration "interface" @keyword) @type
[
  (class_declaration [(base_clause (_) @base) (class_interface_clause (_) @base)])
  (interface_declaration (base_clause (_) @base))
  (enum_declaration (class_interface_clause (_) @base))
  (class_declaration (declaration_list (use_declaration [(name) (qualified_name)] @base)))
  (trait_declaration (declaration_list (use_declaration [(name) (qualified_name)] @base)))
]

[(function_definition) (method_declaration)] @function
(const_declaration (const_element . (name) @name @key)) @constant

(enum_declaration (enum_declaration_list (enum_case name: (_) @key)))
; A configuration file returns its table.
(return_statement (array_creation_expression (array_element_initializer . [(string) (encapsed_string)] @key . "=>")))

[(if_statement) (else_clause) (else_if_clause) (compound_statement) (colon_block)] @scope
(namespace_definition body: (_) @scope)
(namespace_use_declaration) @directive
