; Each pattern that names a child adds to the time that this grammar's query takes to compile, so code finds the parts.
[(comment) (multiline_comment)] @comment
[(line_string_literal) (multi_line_string_literal) (raw_string_literal)] @string
(regex_literal) @text
[(integer_literal) (real_literal) (boolean_literal) (comparison_expression) (check_expression)] @plain
(simple_identifier) @identifier
(type_identifier) @type-name
["get" "set" "any" "some" "open" "final" "required" "optional"] @keyword
(self_expression) @self
(super_expression) @super
(import_declaration) @import

; Declarations
[(class_declaration) (protocol_declaration)] @nominal
[(typealias_declaration) (associatedtype_declaration)] @type-alias
[(function_declaration) (protocol_function_declaration) (init_declaration) (deinit_declaration) (subscript_declaration)] @callable
[(property_declaration) (protocol_property_declaration)] @property
(enum_entry) @cases
(type_parameter) @generic-parameter
(lambda_literal) @closure
(attribute) @attribute

; Statements
(statements) @block
[(if_statement) (guard_statement) (while_statement)] @conditions
(for_statement) @loop
(switch_statement) @switch
(catch_block) @catch
(control_transfer_statement) @transfer
(assignment) @assignment

; Expressions and types
(navigation_expression) @navigation
(prefix_expression) @prefix
[(call_expression) (constructor_expression)] @invocation
(key_path_expression) @unknown
[(equality_expression) (nil_coalescing_expression)] @alike
(ternary_expression) @ternary
(as_expression) @conversion
(postfix_expression) @postfix
[(try_expression) (await_expression) (directly_assignable_expression)] @same
((tuple_expression) @tuple (#set! loose))
(array_literal) @list
(dictionary_literal) @map
(user_type) @named-type
(function_type) @function-type
([(optional_type) (opaque_type) (existential_type) (metatype) (type_annotation) (inheritance_specifier)] @same (#set! type))
(tuple_type_item) @tuple-item
((tuple_type) @tuple (#set! type) (#set! loose))
((array_type) @list (#set! type))
((dictionary_type) @map (#set! type))
((protocol_composition_type) @both (#set! type))

; Strings that are put together
(additive_expression op: "+") @joined
(assignment operator: "+=") @appended
