export { seedRandom } from '../random';
export { NETS, NETS_WEIGHTS } from './net';
export { setRules } from './rules';
export { errorOf, leader, listCandidates, moveOf, search, takeSecondLook, valueOf } from './search';
export { addOpenDouble, addUnlaid, setSeat, setTrain, setTurn } from './view';
