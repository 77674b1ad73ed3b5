/** The games that the shared verbs are tested on, each with the preset that has most in it. */
module.exports = [
  { name: 'mahjong', preset: 'xueliu', driver: require('../mahjong/driver') },
  { name: 'doudizhu', preset: 'tiandi', driver: require('../doudizhu/driver') },
];
