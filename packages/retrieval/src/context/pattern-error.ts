/** A pattern that cannot be used. The message names the place, the cause and the remedy. */
export class PatternError extends Error {}
