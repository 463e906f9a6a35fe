// Programs that only Stop will end, each busy in another way.
export const ENDLESS = {
  "a loop": "forever []",
  "caught errors": 'forever [catch "error [print 1 / 0]]',
  "a flood of text": "forever [print [all work and no play]]",
  "a wait": "wait 1e9",
  "a flood of wide ink": "setpensize 300 forever [setpencolor random 16 forward 400 right 179]",
  "one long word": 'make "l iseq 1 300000 forever [ignore map [memberp 0 :l] :l]',
  "huge ticks": 'hatch 20000 "bird [penup setvision 1e6 steer "cohere "bird] simulate 1000',
  "ticks of many seconds": 'hatch 80000 "bird [penup setvision 1e6 steer "cohere "bird] simulate 1000',
  "a big flock": 'hatch 50000 "bird [penup jumpto list random 900 random 900 steer "cohere "bird steer "align "bird] simulate 1e6',
};
