// Whether the call around a name sends an event or listens to it. Libraries differ, but their words do not.
import type { Taker } from "@project-map/code-graph";
import { splitWords } from "@project-map/core-model";
import { type Mention, wordsOf } from "../mentions.js";

export type EventRole = "sender" | "listener" | "declaration";

/** A call whose name has one of these words says by itself what it does. */
const SENDS = /^(emit|publish|dispatch|trigger|fire|broadcast|enqueue|produce|instrument|[lr]push|xadd)$/;
const LISTENS = /^(subscribe|listen|listener|consume|consumer|observer?|b[lr]pop)$/;
const LISTENS_WHOLE =
  /^(\$?on(ce)?|On(ce|Event|Message)?|(Event|Message)Pattern|Worker|Process(or)?|(shared_)?task|queue_as|add_(action|filter))$/;
/** These do only beside a word for the channel, as in `queue.add` and `send_task`. */
const MAY_SEND = /^(send|add|push|post|notify|invoke|schedule|raise|do|apply)$/;
const MAY_LISTEN = /^(handle|handler|process|register|define|receive|receiver|bind|connect|work|on)$/;
const CHANNEL =
  /^(bus|events?|emitter|queues?|socket|io|ws|channel|hub|clients|pubsub|topic|kafka|rabbit|jms|nats|ipc|contents|jobs?|task|celery|agenda|boss|signal|hooks?|action|filters|producer|center)$/;
/** Some applications send an event by storing it. */
const STORES = /^(Event|Job)s?\.(create|insert)/;
const UNDOES = /^(off|remove|un[a-z]+|stop|has|should|expect|assert|count)$/;
const DECLARES = /^(\w*Queue|(declare|register)_?[Qq]ueue|queue_declare|defineEmits)$/;
const NAMING_LABEL =
  /^(name|type|kind|value|(event|topic|queue|channel|subject|pattern|job|task|action|destination|routing_?key)s?(_?(name|type))?)$/i;

/** The start of a call that may send or listen. It spares reading the tree for most lines. */
export const EVENT_CALL =
  /(\bon(ce|event|message)?|emit|publish|dispatch|trigger|fire|broadcast|queue|produce|instrument|subscribe|listen|consume|send|worker|task|process(or)?|pattern|event|job|\.add|\.handle|_action)\w{0,20}(\.\w+)?[(<]/i;

/** The name comes first, or after a context or an exchange. */
const mayName = ({ name, label, position, followsKey }: Taker): boolean =>
  label ? NAMING_LABEL.test(label) : position === 0 || (position === 1 && (!followsKey || name === "convertAndSend"));

function roleOfTaker(taker: Taker): EventRole | undefined {
  const { name, receiver } = taker;
  const has = (pattern: RegExp): boolean => splitWords(name).some((word) => pattern.test(word));
  if (!mayName(taker) || has(UNDOES)) return undefined;
  if (has(LISTENS) || LISTENS_WHOLE.test(name)) return "listener";
  if (has(SENDS) || (name === "event" && receiver === "") || STORES.test(`${receiver}.${name}`)) return "sender";
  const isOnChannel = wordsOf(taker).some((word) => CHANNEL.test(word));
  if (isOnChannel && has(MAY_SEND) && !has(MAY_LISTEN)) return "sender";
  if (DECLARES.test(name)) return "declaration";
  return isOnChannel && has(MAY_LISTEN) ? "listener" : undefined;
}

/** The name may be wrapped once, as in `dispatchEvent(new CustomEvent("saved"))`. */
export function roleOf({ takers: [first, second] }: Mention): EventRole | undefined {
  if (!first) return undefined;
  const isWrapper = /^[A-Z]/.test(first.name) && mayName(first);
  const outer = isWrapper && second ? roleOfTaker(second) : undefined;
  return roleOfTaker(first) ?? outer ?? (isWrapper && first.name === "CustomEvent" ? "sender" : undefined);
}
