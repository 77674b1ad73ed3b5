const { describeTables } = require('../table/harness');

describeTables(require('./driver'), { rooms: 1, mixes: 24 });
