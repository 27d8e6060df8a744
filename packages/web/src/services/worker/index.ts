export { askComputer } from './ask-computer.ts';
export { runTask, type TaskOptions } from './client.ts';
export { useTask, type Task } from './use-task.ts';
