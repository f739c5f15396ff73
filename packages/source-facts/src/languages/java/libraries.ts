// Which part of a package's name stands for a library. It is kept as imports spell it, so that a search finds it.

const DOMAIN = /^(com|org|net|dev|app|run|edu|gov|info|biz|pro|xyz|tech|tools|cloud|software|[a-z]{2})$/;
/** Each of these publishes many unrelated libraries, or hosts many publishers. */
const UMBRELLA = /^(google|apache|github|gitlab|gitee|squareup|fasterxml|eclipse|jetbrains|alibaba|netflix|amazon)$/;
const PLATFORM = /^(kotlinx|androidx|jakarta)$/;

/** `org.junit` for `org.junit.jupiter.api`, `com.google.common` for `com.google.common.base`, `okhttp3` for `okhttp3.internal`. */
export function libraryOf(packageName: string): string {
  const parts = packageName.split(".");
  const [first = "", second = ""] = parts;
  if (DOMAIN.test(first)) return parts.slice(0, UMBRELLA.test(second) ? 3 : 2).join(".");
  return parts.slice(0, PLATFORM.test(first) ? 2 : 1).join(".");
}

/** As `libraryOf`, but the parts of Spring and of Apache Commons, which a reader knows as one, are projects of their own. */
export function ownerOf(packageName: string): string {
  return /^org\.(springframework|apache\.commons)\.\w+/.exec(packageName)?.[0] ?? libraryOf(packageName);
}
