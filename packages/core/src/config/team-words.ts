import { type Config, ROOT, resolvePath } from "@project-map/core-model";
import { dropSecretSentences, elideSecrets } from "@project-map/secrets";

type TeamWords = Pick<Config, "describe" | "workflows" | "testCommand">;

/**
 * The team's words with each path as the maps spell it, however it was typed: `./src/auth/`, `/src/auth` or
 * `src\auth`, and in composed Unicode. `refuse` is called for a path that leaves the root.
 */
export function cleanTeamWords(words: TeamWords, refuse: (key: string, path: string) => never): TeamWords {
  const clean = (key: string, path: string): string =>
    resolvePath(ROOT, path.trim().replaceAll("\\", "/").normalize()) ?? refuse(key, path);
  return {
    describe: Object.fromEntries(
      Object.entries(words.describe)
        .map(([path, text]) => [clean("describe", path), dropSecretSentences(text).trim()])
        .filter(([, text]) => text !== ""),
    ),
    workflows: words.workflows
      .map(({ task, read }) => ({
        task: dropSecretSentences(task).trim(),
        read: read.map((path) => clean("workflows", path)),
      }))
      .filter(({ task }) => task !== ""),
    testCommand: words.testCommand && elideSecrets(words.testCommand),
  };
}
