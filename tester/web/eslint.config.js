import js from '@eslint/js';

const HTML_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc reports undefined names, and knows the globals of the browser and of Node.js.
      'no-undef': 'off',
      'curly': 'error',
      'eqeqeq': 'error',
      'max-len': ['error', 120],
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...HTML_SINKS.map((property) => ({ property, message: 'Insert text with createElement or textContent.' })),
      ],
    },
  },
];
