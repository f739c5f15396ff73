/** The system refused the memory in which grammars run. This says nothing about the file that was to be parsed. */
export class NoMemoryError extends Error {
  override readonly name = "NoMemoryError";
}
