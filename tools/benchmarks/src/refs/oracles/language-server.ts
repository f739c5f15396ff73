import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node.js";

/** As the Language Server Protocol counts: from 0, and in UTF-16 units. */
export interface Position {
  readonly path: string;
  readonly line: number;
  readonly character: number;
}

interface Location {
  readonly uri: string;
  readonly range: { readonly start: Omit<Position, "path"> };
}

export interface LanguageServer {
  /** Empty if the server knows of none, or cannot answer for that file. */
  find(what: "definition" | "typeDefinition" | "references" | "implementation", at: Position): Promise<Position[]>;
  open(path: string, languageId: string): Promise<void>;
  close(): void;
}

export function keyOf({ path, line, character }: Position): string {
  return `${path}:${line}:${character}`;
}

/** `isReady` recognises the log message that the server sends once it has listed the project's files. */
export async function startServer(
  root: string,
  [command = "", ...args]: readonly string[],
  isReady: (message: string) => boolean,
): Promise<LanguageServer> {
  const child = spawn(command, args, { cwd: root, stdio: ["pipe", "pipe", "ignore"] });
  await once(child, "spawn").catch(() => {
    throw new Error(`${command} could not be started. Install it, and put it on the PATH.`);
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  let hasEnded = false;
  const ready = new Promise<void>((resolve, reject) => {
    connection.onNotification("window/logMessage", ({ message }: { message: string }) => {
      if (isReady(message)) resolve();
    });
    child.on("exit", () => {
      hasEnded = true;
      connection.dispose();
      reject(new Error(`${command} ended before it was ready.`));
    });
  });
  connection.onRequest(() => null);
  connection.listen();
  const uriOf = (path: string): string => pathToFileURL(join(root, path)).href;
  const start = async (): Promise<void> => {
    const workspaceFolders = [{ uri: uriOf("."), name: "root" }];
    await connection.sendRequest("initialize", { processId: process.pid, capabilities: {}, workspaceFolders });
    await connection.sendNotification("initialized", {});
  };
  await Promise.all([ready, start()]);
  return {
    async find(what, { path, line, character }) {
      const textDocument = { uri: uriOf(path) };
      const question = { textDocument, position: { line, character }, context: { includeDeclaration: true } };
      const found = await connection.sendRequest<Location[] | null>(`textDocument/${what}`, question).catch(() => {
        if (hasEnded) throw new Error(`${command} ended while it was being asked about ${path}.`);
        return null;
      });
      return (found ?? []).map(({ uri, range }) => ({ path: relative(root, fileURLToPath(uri)), ...range.start }));
    },
    open(path, languageId) {
      const textDocument = { uri: uriOf(path), languageId, version: 1, text: readFileSync(join(root, path), "utf8") };
      return connection.sendNotification("textDocument/didOpen", { textDocument });
    },
    close() {
      child.kill();
    },
  };
}
