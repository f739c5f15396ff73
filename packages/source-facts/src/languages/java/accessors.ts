// A field and its getter stand for each other: between Java and Kotlin, and where Lombok writes the getter.
import type { Accessors } from "../../use-rules.js";

const JAVA = /\.java$/;
const KOTLIN = /\.kts?$/;

/** `getURL` is the getter of `url` in Kotlin, and of `URL` for Lombok. */
function propertiesOf(method: string): string[] {
  const [, prefix, rest] = /^(get|set|is)(\p{Lu}.*)/u.exec(method) ?? [];
  if (!rest) return [];
  const lowered = rest.replace(/^\p{Lu}+(?=\p{Lu}\p{Ll}|\P{L}|$)|^./u, (start) => start.toLowerCase());
  return [
    ...new Set([
      lowered,
      rest.replace(/^./u, (first) => first.toLowerCase()),
      rest,
      ...(prefix === "get" ? [] : [`is${rest}`]),
    ]),
  ];
}

function methodsOf(property: string): { getters: string[]; setter: string } {
  const flag = /^is(\p{Lu}.*)/u.exec(property)?.[1];
  const rest = property.replace(/^./u, (first) => first.toUpperCase());
  const getters = flag ? [property] : [`get${rest}`, ...(property.length <= 4 ? [`get${property.toUpperCase()}`] : [])];
  return { getters, setter: `set${flag ?? rest}` };
}

const writtenInJava: Accessors["writtenFor"] = ({ form, name }) => {
  if (form !== "field" || name === undefined) return [];
  const { getters, setter } = methodsOf(name);
  return [getters[0] as string, setter, `is${setter.slice(3)}`].map((each) => ({ name: each, files: JAVA }));
};

export const javaAccessors: Accessors = {
  meantBy: (name, role) => (role === "call" ? propertiesOf(name) : []),
  writtenFor: (term) =>
    term.form === "function"
      ? propertiesOf(term.name ?? "").map((name) => ({ name, files: KOTLIN }))
      : writtenInJava(term),
};

export const kotlinAccessors: Accessors = {
  meantBy(name, role) {
    const { getters, setter } = methodsOf(name);
    return role === "value" ? getters : role === "write" ? [setter] : [];
  },
  writtenFor: writtenInJava,
};
