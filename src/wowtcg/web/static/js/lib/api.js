/** Requests to the server, in the page's language. */

export const language = document.documentElement.lang;

/** The server's own sentence on why it refused. */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {Blob | object} [body] A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function request(path, method = "GET", body = undefined) {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", language);
  const json = body !== undefined && !(body instanceof Blob);
  const response = await fetch(url, {
    method,
    body: json ? JSON.stringify(body) : body,
    headers: json ? { "Content-Type": "application/json" } : {},
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
