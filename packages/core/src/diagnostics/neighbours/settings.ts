/** Undefined if it does not parse. Such a manifest has a warning of its own, and its tool packages nothing. */
export async function readToml(text: string | undefined): Promise<unknown> {
  const { parse } = await import("smol-toml");
  try {
    return text === undefined ? undefined : parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

export function valueAt(settings: unknown, ...key: readonly string[]): unknown {
  return key.reduce((value, step) => Object(value)[step], settings);
}

/** The strings of a list. */
export function listAt(settings: unknown, ...key: readonly string[]): string[] {
  const list = valueAt(settings, ...key);
  return Array.isArray(list) ? list.filter((entry) => typeof entry === "string") : [];
}

/** The keys of a table. */
export function keysAt(settings: unknown, ...key: readonly string[]): string[] {
  return Object.keys(Object(valueAt(settings, ...key)));
}
