export { askComputer, runTask, type TaskOptions } from './client.ts';
export { useTask, type Task } from './use-task.ts';
