; The grammar has few fields and a nested pattern is slow to compile, so occurrences.ts finds the parts of most nodes.
[(line_comment) (block_comment)] @comment
[(string_literal) (multiline_string_literal)] @string
(string_literal) @template
(character_literal) @text
[(character_literal) (number_literal) (float_literal)] @plain
(throw_expression) @nothing
(identifier) @identifier
(this_expression) @this
(super_expression) @super
[(package_header) (import)] @import
(qualified_identifier) @path

; Declarations
[(class_declaration) (object_declaration) (object_literal)] @class
(type_alias) @alias
(enum_entry) @enum-entry
[(function_declaration) (anonymous_function) (secondary_constructor)] @function
(function_type) @function-type
(lambda_literal) @lambda
(function_value_parameters) @parameter-list
(class_parameter) @class-parameter
(type_parameter) @type-parameter
(property_declaration) @property
[(for_statement) (catch_block) (when_subject)] @local
(annotation) @annotation

; Statements
[(block) (for_statement) (catch_block) (when_expression)] @block
(assignment) @assignment
(return_expression) @return
(labeled_expression) @with-label
(is_expression) @is

; Expressions and types
(navigation_expression) @navigation
(callable_reference) @reference
[(call_expression) (constructor_invocation) (constructor_delegation_call)] @invocation
(infix_expression) @infix
(index_expression) @subscript
(as_expression) @as
(user_type) @path
(collection_literal) @list
(spread_expression) @spread
[(if_expression) (when_expression) (try_expression) (binary_expression)] @branches
; The grammar reads `!cart.isEmpty()` as `(!cart).isEmpty()`, so a unary operator passes its operand on.
[
  (parenthesized_expression) (unary_expression) (annotated_expression) (annotated_lambda)
  (value_argument) (block) (catch_block) (when_entry) (function_body)
  (nullable_type) (parenthesized_type) (type_projection)
] @same

; Strings that are put together
(binary_expression operator: "+") @joined
(assignment operator: "+=") @appended
