Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  dom_id: "#api",
  url: new URL("../v1/openapi.json", import.meta.url).href,
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null, // or it would send the description's address to another site
});
