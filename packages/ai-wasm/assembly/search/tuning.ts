export let TEMPERATURE = 1.2;
export let WHIM = 0.1;
export let LAMBDA: f32 = 0.9;
export let PRIOR = 15.0;
export let BUDGET: u32 = 50000;
export let CUTOFF = 2.5;
export let KEEP = 1.5;
export let NODES = 300000;
