export function readGrammar(name: string): Promise<Uint8Array>;
export function copyGrammars(dir: string): void;
