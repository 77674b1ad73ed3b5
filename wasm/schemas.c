/* The description of the wire's types, from which js/abi/recipes.ts builds their schemas. */
#include "schemas.generated.h"
#include "scratch.h"

PL_EXPORT const char *schemas_at(void) {
    return PL_SCHEMA_RECIPES;
}
