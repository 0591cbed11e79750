// The backend that asks the JSON API.

import { ApiError, UnavailableError } from "./errors.js";

/**
 * @param {string} apiUrl the folder of the routes, such as "api/v1/"
 * @returns {import("./types.js").Responder}
 */
export function connectServer(apiUrl) {
  const folder = new URL(apiUrl.replace(/\/?$/, "/"), document.baseURI);

  return async (route, request, signal) => {
    const post = route !== "info" && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    };
    let response;
    let reply;
    try {
      response = await fetch(new URL(route, folder), {
        ...post,
        signal,
        credentials: "same-origin",
      });
      reply = await response.json();
    } catch (error) {
      signal?.throwIfAborted();
      throw new UnavailableError("server", error);
    }
    if (response.ok) return reply;
    // Any other status, from a busy server or a proxy, says nothing about the request itself.
    const refused = [400, 413, 422].includes(response.status) && reply?.code;
    if (refused) throw new ApiError({ ...reply, status: response.status });
    throw new UnavailableError("server", reply?.detail ?? `HTTP ${response.status}`);
  };
}
