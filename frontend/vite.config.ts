import { defineConfig } from "vite";

/** Where `npm run dev` finds the Go server. */
const backend = `http://${process.env.BACKEND ?? "127.0.0.1:8080"}`;

export default defineConfig({
  build: {
    outDir: "../static",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    host: "127.0.0.1",
    proxy: { "/api": { target: backend, ws: true } },
  },
});
