// The built server, with its clock MINUTES_LATER ahead.

const now = Date.now;
Date.now = () => now() + Number(process.env.MINUTES_LATER) * 60_000;
await import('../../dist/bin/boneyard.js');
