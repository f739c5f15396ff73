(comment) @comment
[(string) (concatenated_string)] @string
[(integer) (float) (true) (false) (comparison_operator) (not_operator)] @plain
[(none) (ellipsis)] @nothing
(identifier) @identifier
(module (expression_statement (_ left: (identifier) @list-name right: (_ (string (string_content) @identifier))))
  (#eq? @list-name "__all__") (#match? @identifier "^\\w+$"))
[(import_statement) (import_from_statement) (future_import_statement)] @import

; Declarations
[(function_definition) (class_definition) (lambda) (type_alias_statement)] @definition
(decorated_definition definition: (_) @definition) @decorated
(decorator) @annotation
(global_statement (identifier) @shared)
(nonlocal_statement (identifier) @shared)

; Statements
[(assignment) (augmented_assignment)] @assignment
(for_statement) @loop
(named_expression name: (_) @target) @assign
(with_item value: (as_pattern) @entered)
(except_clause (as_pattern) @caught)
(match_statement) @match
(return_statement (_)) @return
(yield) @yield
[(if_statement) (elif_clause) (while_statement) (conditional_expression) (boolean_operator)] @test
(block [(if_statement) (assert_statement)] @guard) @rest

; Expressions and types
; Their parts are found in code. A pattern stays open until its last part, which is quadratic in a chain of calls.
[(attribute) (member_type)] @member
(call) @call
(keyword_argument name: (_) @label) @labelled
[(subscript) (generic_type)] @index
[(parenthesized_expression) (type) (as_pattern_target)] @same
(await) @unwrap
[(list_splat) (dictionary_splat)] @spread
[(list) (set)] @list
(dictionary) @map
[(tuple) (expression_list) (pattern_list) (list_pattern)] @tuple
(tuple_pattern) @tuple
[(boolean_operator) (union_type) (binary_operator) (conditional_expression)] @either
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @comprehension

; Strings that are put together
[(binary_operator operator: "+") (concatenated_string)] @joined
((binary_operator operator: "%") @joined (#set! format))
(augmented_assignment operator: "+=") @appended
