/* Each key of the project file is described once, by a row in its object's table.
 *
 * The tables drive defaults, copying, freeing, comparing, reading, writing and simple validation. So every member of
 * a struct needs a row. Keys are read and written in the order of their rows, and one that has its usual value is
 * left out of the file. */
#pragma once

#include "sdk/text/json.h"
#include "sdk/text/json_writer.h"

#include <hitkit/project.h>

typedef enum {
    HK_KEY_INT,      /* int */
    HK_KEY_ADDRESS,  /* int, written as "$0300" */
    HK_KEY_PAIR,     /* an int and the one after it, written as [8, 8]; `words` says what each is, for messages */
    HK_KEY_BOOL,     /* bool */
    HK_KEY_WORD,     /* an enum: the index of one of `words` */
    HK_KEY_WORD_SET, /* unsigned, with bit n for words[n] */
    HK_KEY_TEXT,     /* char *, or NULL. With hooks, it may be an array of those. */
    HK_KEY_PATH,     /* the same, but kept byte for byte where a text has its accents composed */
    HK_KEY_TEXTS,    /* GPtrArray of strings */
    HK_KEY_OBJECT,   /* a struct that `table` describes */
    HK_KEY_LIST,     /* GPtrArray of such structs, each from hk_keys_add */
    HK_KEY_BYTES,    /* GBytes, or NULL. Copies share it. Needs hooks. */
    HK_KEY_PLAIN,    /* anything without pointers or padding. Needs hooks. */
} HkKeyKind;

typedef struct HkKey HkKey;
typedef struct HkKeyTable HkKeyTable;

/* The struct being read or written, and those that hold it. */
typedef struct HkScope {
    void *object;
    const struct HkScope *outer;
    void *notes;  /* a hook's own, passed on to the scopes inside */
    bool *placed; /* set once an error starts with its whole place */
} HkScope;

/* `json` is the object that holds the key. A reader is not called if its key is absent or null. */
typedef bool HkKeyReader(const HkScope *scope, const HkKey *key, const json_t *json, GError **error);
typedef void HkKeyWriter(const HkScope *scope, const HkKey *key, HkJsonWriter *out);

struct HkKey {
    const char *name; /* NULL for a member that is no key of the object's */
    HkKeyKind kind;
    size_t offset, size;
    int usual;       /* the default of a number, a word or a set */
    int least, most; /* of a number, unless both are 0; an optional one may also be `usual`. `most` limits a list. */
    bool required;   /* and validated as it is read, so that later keys can rely on it */
    bool always;     /* optional, but written whatever its value */
    const char *const *words;
    const HkKeyTable *table;
    bool (*check)(const char *text, GError **error); /* of a text, or of each in a list */
    HkKeyReader *read; /* in place of the kind's own. The table does not validate such a key. */
    HkKeyWriter *write;
};

/* The start of a row: {HK_KEY("speed", INT, HkGroup, speed), .most = 255}. */
#define HK_KEY(key, key_kind, Type, member)                                                                            \
    .name = (key), .kind = HK_KEY_##key_kind, .offset = offsetof(Type, member), .size = sizeof(((Type *)NULL)->member)

/* A row for an object of the file whose keys are members of the same struct as its neighbours. */
#define HK_SECTION(key, rows)                                                                                          \
    .name = (key), .kind = HK_KEY_OBJECT, .table = &(const HkKeyTable)                                                 \
    {                                                                                                                  \
        HK_ROWS(rows), .one_line = true                                                                                \
    }

struct HkKeyTable {
    const HkKey *keys;
    size_t count;
    /* For an entry of a list: */
    size_t size;
    const char *what;                                   /* an error starts with "group shots: " or "group 2: " */
    char *(*place)(const HkScope *scope, size_t index); /* or with this alone; its owner then validates it */
    bool shared;                                        /* see hk_keys_copy */

    bool one_line;
    bool (*one_line_if)(const void *object);
    void (*init)(void *object); /* sets the defaults that no row can */
};

#define HK_ROWS(rows) .keys = (rows), .count = G_N_ELEMENTS(rows)

static inline void *hk_key_member(const HkKey *key, const void *object)
{
    return (char *)object + key->offset;
}

/* For a struct that the caller holds. To be initialised, it must be all zeros. */
void hk_keys_init(const HkKeyTable *table, void *object);
void hk_keys_clear(const HkKeyTable *table, void *object);

/* Overwrites `to`. Given `own`, the entries of `shared` tables other than that one are shared and not copied. */
void hk_keys_copy(const HkKeyTable *table, void *to, const void *from, const void *own);

/* Each appends an entry to a list that a row describes, and returns it. */
void *hk_keys_add(const HkKeyTable *table, GPtrArray *list);
void *hk_keys_add_copy(const HkKeyTable *table, GPtrArray *list, const void *from);

bool hk_keys_equal(const HkKeyTable *table, const void *a, const void *b);

/* Ranges and `check`s. An error names the key, and the caller puts the object's place before it. */
bool hk_keys_validate(const HkKeyTable *table, const void *object, GError **error);
bool hk_key_validate(const HkKey *key, const void *object, GError **error);

/* Puts each text in the object and its parts, other than paths, to `check`, and stops at the first that fails. */
bool hk_keys_check_texts(const HkKeyTable *table, const void *object, bool (*check)(const char *, GError **),
                         GError **error);

/* `outer` is NULL for the whole file. */
bool hk_keys_read(const HkKeyTable *table, void *object, const HkScope *outer, const json_t *json, GError **error);
void hk_keys_write(const HkKeyTable *table, const void *object, const HkScope *outer, const char *name,
                   HkJsonWriter *out);

/* What the key's kind does, for a hook that only adds to it. */
HkKeyReader hk_key_read;
HkKeyWriter hk_key_write;

/* A map's "shapes". */
HkKeyReader hk_read_shapes;
HkKeyWriter hk_write_shapes;

/* For writers' hooks: a list of the set's words, and bytes as "16 27 30". */
void hk_put_word_set(HkJsonWriter *out, const char *name, const char *const *words, unsigned set);
void hk_put_hex(HkJsonWriter *out, const char *name, const uint8_t *bytes, int count);

extern const HkKeyTable hk_project_keys, hk_sprite_keys, hk_pose_keys, hk_frame_keys, hk_box_keys, hk_group_keys,
    hk_check_keys, hk_map_keys, hk_object_keys, hk_export_keys, hk_import_keys;
