/** The games that the shared verbs are tested on, each with the preset that has most in it. */
module.exports = [{ name: 'doudizhu', preset: 'tiandi', driver: require('../doudizhu/driver') }];
