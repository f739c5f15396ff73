export {
  createPieceCheck,
  dropSecretSentences,
  elideSecrets,
  elideSecretsInCode,
  mayBeSecret,
  mayHoldSecret,
} from "./retold-text.js";
export type { SecretKind } from "./secret.js";
export { SecretLines } from "./secret-lines.js";
