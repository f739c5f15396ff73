// A model defines a field. Migrations, serializers, clients and forms use it, each in a spelling of its own.
import { type Declaration, isType, shortOwnerOf } from "@project-map/code-graph";
import { count } from "../../fit-text.js";
import { codeOf, type Graph } from "../../graph.js";
import type { Field } from "../fields/field.js";
import { subjectOf, wordsOfField } from "../fields/spellings.js";
import { type Trace, traceField } from "../fields/trace-field.js";
import type { Asked, Key, LinkKind } from "../link.js";

interface FieldKey extends Key, Trace {}

/** A name that fields of more sorts of type have, such as `id`, is no one field. */
const MAX_SUBJECTS = 4;
const MEMBER = /^(?:(\w+)(?:\.|::|#))?(\w+)$/;

const isField = ({ symbol }: Declaration): boolean => symbol.kind === "field" && symbol.owner !== undefined;

async function toField(graph: Graph, { text = "", declarations }: Asked): Promise<Field | undefined> {
  const fields = declarations.filter(isField);
  const owners = [...new Set(fields.map(({ symbol }) => shortOwnerOf(symbol) as string))];
  const [first] = fields;
  if (first) {
    const isOne = new Set(owners.map((owner) => subjectOf(owner)[0])).size <= MAX_SUBJECTS;
    return isOne ? { field: first.symbol.name, owners, declarations: fields } : undefined;
  }
  const [, owner, field] = MEMBER.exec(text) ?? [];
  if (!field || declarations.length > 0) return undefined;
  if (!owner)
    return wordsOfField(field).length > 1 && /[a-z]/.test(field) ? { field, owners: [], declarations: [] } : undefined;
  // In small letters it is more likely a key, such as the event `order.paid`.
  const types = /^[a-z]/.test(owner) ? [] : await codeOf(graph).scopes.declared(owner, () => true);
  return types.some(({ symbol }) => isType(symbol)) ? { field, owners: [owner], declarations: [] } : undefined;
}

export default {
  name: "field",
  order: 6,
  roles: {
    model: { heading: "Model" },
    migration: { heading: "Migrations", isPast: true },
    storage: { heading: "Storage" },
    api: { heading: "API and serializers" },
    code: { heading: "Other code" },
    client: { heading: "Client" },
    view: { heading: "Forms and views" },
    translation: { heading: "Translations" },
    config: { heading: "Config and data" },
    generated: { heading: "Generated", isBrief: true },
    test: { heading: "Tests", isBrief: true },
    docs: { heading: "Docs and examples", isBrief: true },
    sibling: { heading: "With other fields of its type, where a new one may belong too", isBrief: true, isAside: true },
    unlikely: { heading: "Less likely", isBrief: true },
    namesake: { heading: "The same name on other types", isBrief: true },
  },

  async keysOf(graph, asked) {
    const field = await toField(graph, asked);
    // A name in capitals is a constant or a setting.
    if (!field || wordsOfField(field.field).length === 0 || /^[A-Z\d]+_[A-Z\d_]+$/.test(field.field)) return [];
    const trace = await traceField(graph, field);
    // A name that nothing declares is a field only if a model or a table has it.
    const isField =
      field.declarations.length > 0 || trace.ends.some(({ role }) => role === "model" || role === "migration");
    const name = field.owners.length === 1 ? `${field.owners[0]}.${field.field}` : field.field;
    return isField && trace.crossesLayers ? [{ name, ...trace }] : [];
  },

  findDefinitions: async (_, { ends }) => ends.filter(({ role }) => role === "model"),

  findUses: async (_, { ends }) => ends.filter(({ role }) => role !== "model"),

  notesOn: ({ wireNames, unrelated }) => [
    ...(wireNames.length > 0 ? [`Also followed as ${wireNames.join(", ")}.`] : []),
    ...(unrelated > 0
      ? [`Not followed into ${count(unrelated, "file")} where nothing near the name speaks of its type.`]
      : []),
  ],
} satisfies LinkKind<FieldKey>;
