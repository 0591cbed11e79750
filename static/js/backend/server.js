// The backend that asks the JSON API.

import { ApiError, UnavailableError } from "./errors.js";

const NDJSON = "application/x-ndjson";

/**
 * @param {string} apiUrl the folder of the routes, such as "api/v1/"
 * @returns {import("./types.js").Responder}
 */
export function connectServer(apiUrl) {
  const folder = new URL(apiUrl.replace(/\/?$/, "/"), globalThis.document?.baseURI);

  return async (route, request, signal, onProgress) => {
    /** @type {(error: unknown) => never} */
    const fail = (error) => {
      signal?.throwIfAborted();
      throw new UnavailableError("server", error);
    };
    const post = route !== "info" && {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(onProgress && { Accept: NDJSON }) },
      body: JSON.stringify(request),
    };
    const response = await fetch(new URL(route, folder), {
      ...post,
      signal,
      credentials: "same-origin",
    }).catch(fail);
    if (response.ok && onProgress) {
      let last;
      for await (last of readLines(response, fail)) {
        signal?.throwIfAborted();
        onProgress(last);
      }
      return last ?? fail("its stream was empty");
    }
    const reply = await response.json().catch(fail);
    if (response.ok) return reply;
    // Any other status, from a busy server or a proxy, says nothing about the request itself.
    const refused = [400, 413, 422].includes(response.status) && reply?.code;
    if (refused) throw new ApiError({ ...reply, status: response.status });
    return fail(reply?.detail ?? `HTTP ${response.status}`);
  };
}

/**
 * The JSON value on each line, as it arrives.
 * @param {Response} response
 * @param {(error: unknown) => never} fail
 */
async function* readLines({ body }, fail) {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
    if (rest) yield JSON.parse(rest);
  } catch (error) {
    fail(error);
  } finally {
    reader.cancel().catch(() => {});
  }
}
