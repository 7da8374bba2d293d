import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/**
 * Stands in for the port forwarding of a remote window: the studio is reached at another port than its own.
 * code-server puts the studio's own port into the address that it gives the extension.
 */
export async function openTunnel() {
  let leadTo;
  const target = new Promise((resolve) => (leadTo = resolve));
  const server = createServer(async (near) => {
    pipeline(near, connect(await target, "127.0.0.1"), near, () => near.destroy());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { template: `http://127.0.0.1:${server.address().port}/?port={{port}}`, leadTo };
}
