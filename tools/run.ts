// Serves dist/ for playing. Saves belong to the address, so the port stays the same or it stops.

import { serve } from "./server";

const port = Number(process.env.PORT ?? 8080);
try {
  const { url } = await serve({ folder: "dist", port });
  console.log(`Overprint is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`${(error as Error).message}. For another port: make run PORT=${port + 1}`);
  process.exit(1);
}
