((function_definition) @function (#set! signature "{name}()"))
((declaration_command (variable_assignment name: (_) @name)) @constant
  (#match? @constant "^(export|readonly|declare -\\w*[rx])"))

[(if_statement) (elif_clause) (else_clause) (list) (compound_statement) (redirected_statement)] @scope
