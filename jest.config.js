module.exports = {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.js'],
  transform: {},
  testTimeout: 60_000,
  // Tests see the package as it is shipped.
  moduleNameMapper: {
    '^paili$': '<rootDir>/build/package',
    '^paili/(.*)$': '<rootDir>/build/package/$1',
  },
};
