import { language, Refusal } from "../lib/api.js";

/** For an answer that is a file or a stream, not one piece of JSON.
 * @param {string} path @param {Record<string, string>} query @param {object} body @param {AbortSignal} [signal] */
export async function post(path, query, body, signal) {
  const response = await fetch(`${path}?${new URLSearchParams({ ...query, lang: language })}`, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
    signal,
  });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}
