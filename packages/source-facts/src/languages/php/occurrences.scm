(comment) @comment
(text) @text
[(string) (encapsed_string) (heredoc) (nowdoc) (shell_command_expression)] @string
[(integer) (float) (boolean) (unary_op_expression)] @plain
[(null) (throw_expression)] @nothing
[(name) (variable_name) (relative_scope) (qualified_name) (relative_name) (primitive_type)] @identifier
[(namespace_definition) (namespace_use_declaration)] @directive

; Declarations
[(class_declaration) (interface_declaration) (trait_declaration) (enum_declaration) (anonymous_class)] @class-like
[(function_definition) (method_declaration) (anonymous_function) (arrow_function)] @function-like
(property_declaration) @properties
(property_hook) @hook
(const_element . (name) @name (_) @value) @variable
((enum_case) @case)
(attribute . (_) @callee) @annotation
(attribute (arguments) @arguments) @annotation
(global_declaration (variable_name) @shared)
(anonymous_function_use_clause [(variable_name) @shared (by_ref (variable_name) @shared)])

; Statements
[
  (assignment_expression) (reference_assignment_expression) (augmented_assignment_expression)
  (static_variable_declaration) (catch_clause)
] @assignment
(foreach_statement) @loop
; A label names no declaration, and neither does a word in `"${name}"`.
[(goto_statement (name) @word) (named_label_statement (name) @word) (dynamic_variable_name (name) @word)] @wordy
(compound_statement (expression_statement (function_call_expression function: (name) @callee (#eq? @callee "assert")) @assertion)) @rest
(return_statement (_)) @return
(yield_expression (array_element_initializer) @value) @yield
[(if_statement) (else_if_clause) (while_statement) (conditional_expression) (binary_expression) (match_conditional_expression)] @test

; Expressions and types
[
  (member_access_expression) (nullsafe_member_access_expression) (scoped_property_access_expression)
  (class_constant_access_expression)
] @member
[(function_call_expression) (member_call_expression) (nullsafe_member_call_expression) (scoped_call_expression)] @call
(object_creation_expression) @new
(argument name: (_) @label) @labelled
[(argument) (parenthesized_expression) (named_type) (optional_type) (clone_expression) (by_ref) (error_suppression_expression)] @same
(variadic_unpacking) @spread
(subscript_expression . (_) @value) @index
(array_creation_expression) @list
[(union_type) (type_list) (disjunctive_normal_form_type) (conditional_expression) (binary_expression) (match_expression)] @either
(intersection_type) @both

; Strings that are put together
(binary_expression operator: ".") @joined
(augmented_assignment_expression operator: ".=") @appended
