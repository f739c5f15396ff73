[(comment) (uninterpreted)] @comment
[(heredoc_body) (regex) (subshell) (string_array) (symbol_array) (hash_key_symbol)] @text
[(string) (chained_string) (heredoc_beginning) (simple_symbol) (delimited_symbol)] @string
[(integer) (float) (true) (false) (unary) (range)] @plain
[(nil) (next) (break)] @nothing
(self) @self
(super) @super
[(identifier) (constant) (instance_variable) (class_variable) (global_variable)] @identifier

; Declarations
[(class) (module) (singleton_class)] @namespace
[(method) (singleton_method)] @method
[(block) (do_block) (lambda)] @closure
(alias) @renaming

; Statements
[(assignment) (operator_assignment) (for) (rescue)] @assignment
[(case_match) (match_pattern) (test_pattern)] @match
(return) @return
[(if) (elsif) (unless) (if_modifier) (unless_modifier) (conditional) (binary) (case)] @test

; Expressions
(call) @call
(scope_resolution) @member
(pair) @labelled
(block_argument) @same
(element_reference) @index
[(splat_argument) (hash_splat_argument)] @spread
(array) @list
(right_assignment_list) @tuple
(hash) @map
[
  (if) (elsif) (unless) (if_modifier) (unless_modifier) (conditional) (binary) (case) (case_match) (when) (in_clause)
  (rescue_modifier) (parenthesized_statements) (begin) (then) (else) (body_statement) (block_body)
] @either

; Strings that are put together
[(binary operator: "+") (chained_string)] @joined
(operator_assignment operator: "+=") @appended
