export interface FoundUse {
  readonly path: string;
  /** 1-based. */
  readonly line: number;
  /** The declaration around it, as `Owner.name` for a member. */
  readonly in?: string;
  /** Imports, scope or a known type tie it to a definition. */
  readonly certain: boolean;
  /** `import` is a re-export too, `override` an implementation too, and `text` is in a string or in a file that no parser reads. */
  readonly kind: "code" | "import" | "override" | "text";
  /** The position of its definition among those that were asked about. Absent if it matches by name alone. */
  readonly definition?: number;
  /** What the line names in place of the definition: a method that the definition implements, or an alias of it. */
  readonly through?: string;
  /** For a member that matches by name alone, the name before the dot. It is empty if no name stands there. */
  readonly receiver?: string;
  /** The line without its indentation. Of a long one, the part around the name. */
  readonly text: string;
}
