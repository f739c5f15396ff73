import type { RoutingFacts, SymbolFact } from "@project-map/core-model";
import type { AnnotatedType } from "../../../routes/annotated.js";
import { readRoutes } from "../../../routes/read-routes.js";
import type { Script } from "../syntax/script.js";
import { isCodeAt, matchInCode } from "../syntax/walk.js";
import { readDecorators } from "./decorators.js";
import { express } from "./express.js";
import { fastify } from "./fastify.js";
import { hono } from "./hono.js";
import { lowerScript } from "./lower.js";
import { nestApplication, nestControllers, nestRouterModule } from "./nest.js";
import { packageConfig } from "./package-config.js";
import { FILE_FRAMEWORKS } from "./package-routers.js";
import { pathConstants } from "./path-constants.js";
import { verbs } from "./verbs.js";

const FRAMEWORKS = [
  hono,
  fastify,
  express,
  pathConstants,
  nestApplication,
  nestControllers,
  nestRouterModule,
  packageConfig,
  ...FILE_FRAMEWORKS,
];

export function findRouting(script: Script, symbols: readonly SymbolFact[]): RoutingFacts | undefined {
  const { path, text } = script;
  const matches = (pattern: RegExp): RegExpExecArray[] => matchInCode(script, pattern);
  const annotated = (): AnnotatedType[] => readDecorators(script);
  return readRoutes(
    {
      path,
      text,
      symbols,
      code: () => lowerScript(script),
      annotated,
      matches,
      isCodeAt: (index) => isCodeAt(script, index),
    },
    [...FRAMEWORKS, verbs],
  );
}
