[(comment) (documentation_comment)] @comment
(string_literal) @string
[(decimal_integer_literal) (decimal_floating_point_literal) (hex_integer_literal) (true) (false) (void_type)] @plain
(null_literal) @nothing
[(identifier) (identifier_dollar_escaped)] @identifier
(type_identifier) @type-name
["get" "set" "show" "hide" "on" "required" "factory" "library"] @keyword
(this) @self
(super) @super
[(library_name) (import_or_export) (part_of_directive)] @import

; The grammar has no node for `cart.total()` or `shop.List<Cart>`: their parts are siblings. `@chains` joins them first,
; and the first part then stands for the whole.
(_ [(selector) (cascade_section) (unconditional_assignable_selector) (conditional_assignable_selector) (type_identifier)]) @chains

; Declarations
[(program) (class_body) (extension_body) (enum_body) (declaration) (lambda_expression)] @declarations
[(class_definition) (mixin_declaration) (enum_declaration) (extension_declaration) (extension_type_declaration)] @nominal
(type_alias) @type-alias
(type_parameter) @generic-parameter
(enum_constant) @case
(function_expression) @lambda
(function_type) @function-type
(initialized_variable_definition) @locals
(annotation) @metadata

; Statements
[(block) (for_statement) (for_element)] @block
(for_loop_parts) @loop
(pattern_variable_declaration) @destructuring
[(if_statement) (if_element) (conditional_expression)] @branches
[(switch_statement) (switch_expression)] @switch
(try_statement) @try
[(break_statement (identifier) @no-name) (continue_statement (identifier) @no-name) (symbol_literal (identifier) @no-name)]
(logical_and_expression) @conjunction
(return_statement) @result
[(assignment_expression) (assignment_expression_without_cascade)] @assignment
[(field_initializer) (initializer_list_entry) (redirection)] @initializer

; Expressions and types
[(new_expression) (const_object_expression) (constructor_invocation)] @new
[(parenthesized_expression) (assignable_expression) (argument) (named_argument) (record_field) (unary_expression)] @same
(relational_expression) @comparison
(await_expression) @unwrap
(spread_element) @spread
(type_cast_expression) @cast
(if_null_expression) @either
(list_literal) @list
(set_or_map_literal) @map
[(record_literal) (record_type)] @tuple
(qualified) @member

; Strings that are put together
(additive_expression) @joined
(assignment_expression operator: "+=") @appended
