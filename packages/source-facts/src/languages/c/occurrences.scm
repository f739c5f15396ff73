(comment) @comment
[(string_literal) (system_lib_string)] @string
[(number_literal) (char_literal) (true) (false) (primitive_type) (sized_type_specifier)] @plain
(null) @nothing
(identifier) @identifier
(type_identifier) @type-name
(statement_identifier) @text
[(preproc_def) (preproc_function_def)] @macro

; Declarations
[(function_definition) (declaration) (field_declaration) (type_definition)] @declaration
[(struct_specifier) (union_specifier) (enum_specifier)] @class

; Statements
[(compound_statement) (for_statement) (if_statement) (while_statement) (switch_statement)] @block
(return_statement) @return

; Expressions and types
[(field_expression) (field_identifier) (offsetof_expression)] @member
(call_expression) @call
[(initializer_list) (compound_literal_expression)] @new
(subscript_expression) @index
(cast_expression) @cast
(conditional_expression) @either
(pointer_expression) @pointer
(type_descriptor) @descriptor
[(parenthesized_expression) (assignment_expression) (update_expression) (comma_expression)] @same
