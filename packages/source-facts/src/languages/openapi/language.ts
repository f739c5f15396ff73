import type { Language } from "../../language.js";

export default {
  extensions: {},
  // `application-swagger.yml` and `openapi-generator.yaml` configure a tool.
  names: {
    openapi: /^(?!.*(secret|credential))(.+\.)?(swagger|([\w-]+[-_])?openapi)([._-](spec|v?\d[\d.]*))?\.(json|ya?ml)$/i,
  },
  reader: async () => (await import("./reader.js")).openapi,
  isSchema: true,
} satisfies Language;
