#include "rook/polynomial.h"

#include "base/bits.h"
#include "base/budget.h"

#include <stdlib.h>

/* What a number takes beside its digits, and how many times its size a product may take. */
enum { BYTES_A_NUMBER = 48, PRODUCT_WORKSPACE = 8 };

sam_status polynomial_init(sam_context *context, Polynomial *polynomial, uint64_t count,
                           uint64_t bits) {
    *polynomial = (Polynomial){0};
    if (budget_require(context, saturating_product(count, bits / 8 + BYTES_A_NUMBER)) != SAM_OK)
        return SAM_STOPPED;
    polynomial->terms = malloc(((size_t)count + 1) * sizeof *polynomial->terms);
    if (!polynomial->terms)
        return context_out_of_memory(context);
    for (; polynomial->count < count; polynomial->count++)
        mpz_init(polynomial->terms[polynomial->count]);
    return SAM_OK;
}

void polynomial_free(Polynomial *polynomial) {
    for (size_t i = 0; i < polynomial->count; i++)
        mpz_clear(polynomial->terms[i]);
    free(polynomial->terms);
    *polynomial = (Polynomial){0};
}

/* Horner's rule: after round i, the terms up to x^i hold the spread of a_0 to a_i to degree i. */
sam_status polynomial_spread(sam_context *context, Polynomial *polynomial, uint32_t degree,
                             int32_t step) {
    enum { ROUNDS_A_CHECK = 16 };
    mpz_t *terms = polynomial->terms;
    for (uint32_t round = 1; round <= degree && step != 0; round++) {
        if (round % ROUNDS_A_CHECK == 0 && budget_check(context) != SAM_OK)
            return SAM_STOPPED;
        for (size_t k = min_size(round, polynomial->count - 1); k > 0; k--)
            (step > 0 ? mpz_addmul_ui : mpz_submul_ui)(terms[k], terms[k - 1], (uint32_t)abs(step));
    }
    return SAM_OK;
}

void integer_set_words(mpz_ptr integer, const uint64_t *words, size_t count) {
    mpz_import(integer, count, -1, sizeof *words, 0, 0, words);
}

void integer_set_limbs(mpz_ptr integer, const mp_limb_t *limbs, size_t count) {
    while (count > 0 && limbs[count - 1] == 0)
        count--;
    mpz_t view;
    mpz_set(integer, mpz_roinit_n(view, limbs, (mp_size_t)count));
}

void polynomial_reverse(Polynomial *polynomial) {
    for (size_t i = 0; i < polynomial->count / 2; i++)
        mpz_swap(polynomial->terms[i], polynomial->terms[polynomial->count - 1 - i]);
}

/* The terms from the first that is not 0, and the bits of the largest. */
typedef struct {
    const Polynomial *polynomial;
    size_t first, count, bits;
} Span;

static Span span_of(const Polynomial *polynomial) {
    Span span = {.polynomial = polynomial};
    while (span.first + 1 < polynomial->count && mpz_sgn(polynomial->terms[span.first]) == 0)
        span.first++;
    span.count = polynomial->count - span.first;
    for (size_t i = span.first; i < polynomial->count; i++)
        if (mpz_sizeinbase(polynomial->terms[i], 2) > span.bits)
            span.bits = mpz_sizeinbase(polynomial->terms[i], 2);
    return span;
}

static void lay_out(const Span *span, uint64_t *words, size_t width, mpz_ptr integer) {
    for (size_t i = 0; i < span->count; i++)
        mpz_export(words + i * width, NULL, -1, sizeof *words, 0, 0,
                   span->polynomial->terms[span->first + i]);
    integer_set_words(integer, words, span->count * width);
}

/* Kronecker substitution: with its terms far enough apart, a polynomial is one long integer. */
static sam_status multiply(sam_context *context, Span a, Span b, Polynomial *product) {
    size_t width = words_for_bits(a.bits + b.bits + bit_length(a.count));
    size_t size = (a.count + b.count) * width;
    if (budget_require(context, saturating_product(size, PRODUCT_WORKSPACE * sizeof(uint64_t))))
        return SAM_STOPPED;
    uint64_t *words = budget_take(context, 2 * size, sizeof *words);
    if (!words)
        return context_failure(context);
    mpz_t first;
    mpz_t second;
    mpz_init(first);
    mpz_init(second);
    lay_out(&a, words + size, width, first);
    lay_out(&b, words + size + a.count * width, width, second);
    mpz_mul(first, first, second);
    mpz_export(words, NULL, -1, sizeof *words, 0, 0, first);
    mpz_clear(first);
    mpz_clear(second);
    for (size_t k = a.first + b.first; k < product->count; k++)
        integer_set_words(product->terms[k], words + (k - a.first - b.first) * width, width);
    budget_release(context, words);
    return budget_check(context);
}

sam_status polynomial_product(sam_context *context, Polynomial *factors, size_t count,
                              size_t most_terms) {
    sam_status status = SAM_OK;
    for (size_t gap = 1; gap < count; gap *= 2)
        for (size_t i = 0; i + gap < count && status == SAM_OK; i += 2 * gap) {
            Polynomial *a = &factors[i];
            Polynomial *b = &factors[i + gap];
            Polynomial product;
            status = polynomial_init(context, &product,
                                     min_size(a->count + b->count - 1, most_terms), 0);
            if (status == SAM_OK)
                status = multiply(context, span_of(a), span_of(b), &product);
            polynomial_free(a);
            polynomial_free(b);
            *a = product;
        }
    return status;
}
