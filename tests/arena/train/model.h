/* model.h: the Dou Dizhu network in floating point, with its gradients. */
#ifndef PAILI_TRAIN_MODEL_H
#define PAILI_TRAIN_MODEL_H

#include <stdio.h>

#include "doudizhu/bot/network.h"

/* The input weights, and after them the output weights for each question. */
#define MODEL_ROWS (DD_FEATURE_COUNT + DD_QUESTIONS)

typedef struct Model {
    float rows[MODEL_ROWS][DD_HIDDEN];
} Model;

/* In [0, 1). */
float random_fraction(uint32_t *random);

void model_randomise(Model *model, uint32_t *random);

/* The weights that the core was built with. */
void model_from_core(Model *model);

/* Rounds to the weights that the core can hold. */
void model_round(Model *rounded, const Model *model);

/* Writes the log odds of each candidate. */
void model_score(const Model *model, const DdDecision *decision, float *scores);

/* Adds the gradient of the sum of each candidate's score times its `pull`. */
void model_add_gradient(Model *gradient, const Model *model, const DdDecision *decision,
                        const float *pulls);

/* One step of Adam up `gradient`, which it then clears. */
void model_climb(Model *model, Model *gradient, float rate);

/* Writes weights.generated.c. */
void model_print(const Model *model, FILE *file);

#endif
