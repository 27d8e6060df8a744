import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

// The adapter is a bare CommonJS function, which its types describe as a default export.
export const endpointOf = nodeEndpoint as unknown as (port: MessagePort | Worker) => Endpoint;
