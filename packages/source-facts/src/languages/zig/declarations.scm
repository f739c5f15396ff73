; A type is the value of a constant.
((variable_declaration (identifier) @name . "=" [
  (struct_declaration "struct" @keyword) (enum_declaration "enum" @keyword) (union_declaration "union" @keyword)
  (opaque_declaration "opaque" @keyword) (error_set_declaration "error" @keyword)
] @body) @class (#set! signature "{keyword} {name}"))
((variable_declaration ["const" "var"] . (identifier) @name) @constant
  (#not-match? @constant "^const [^=]*= *(@import|@This|[A-Za-z_][A-Za-z0-9_.]*;)"))
((variable_declaration (enum_declaration (container_field name: (_) @key))))

((function_declaration) @function (#set! signature "{name}{parameters}: {type}"))
(function_declaration (parameters) @parameters)
; A generic type is a function that returns it.
((function_declaration body: (block (expression_statement (return_expression (struct_declaration) @body)))) @class
  (#set! signature "fn {name}{parameters}"))

[(variable_declaration ["pub" "export"]) (function_declaration ["pub" "export"])] @public
