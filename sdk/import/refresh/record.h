/* The lines in which a project remembers a file's last import. Each is a word, then numbers, then perhaps a text.
 *
 * Pixels and cells are packed: a value is a small letter, after a capital if it is 26 or more, and a run has its length
 * before it. So "3abAa" is 0, 0, 0, 1, 26. */
#pragma once

#include <hitkit/project.h>

void hk_record_pack(GString *text, const uint16_t *values, int count);
void hk_record_pack_bytes(GString *text, const uint8_t *bytes, int count);

typedef struct {
    char *text;
    char *at;   /* in the current line */
    char *next; /* the line after it */
    int line;   /* from 1 */
    bool bad;   /* something asked for was not there. All that is asked for afterwards is 0 or empty. */
} HkRecordReader;

HkRecordReader hk_record_reader(GBytes *lines);
void hk_record_reader_clear(HkRecordReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkRecordReader, hk_record_reader_clear)

/* Moves to the next line if it starts with `word`. The second marks the record bad if it does not. */
bool hk_record_line(HkRecordReader *reader, const char *word);
void hk_record_need_line(HkRecordReader *reader, const char *word);

/* `least` if the record is bad. */
int hk_record_number(HkRecordReader *reader, int least, int most);
HkBox hk_record_box(HkRecordReader *reader);

/* Each takes the rest of the line. There must be exactly `count` values, and none above `most`. */
const char *hk_record_text(HkRecordReader *reader);
void hk_record_unpack(HkRecordReader *reader, uint16_t *values, int count, int most);
void hk_record_unpack_bytes(HkRecordReader *reader, uint8_t *bytes, int count, int most);

/* False, with the line, if the record was bad or has more lines. */
bool hk_record_end(const HkRecordReader *reader, GError **error);

/* The project's record of that name, or NULL. `name` may be NULL. */
GBytes *hk_record_find(const HkProject *project, const char *name);

/* Keeps `lines` under `*name`, which is first made from `owner` if the project has no such record. */
void hk_record_store(HkProject *project, char **name, const char *owner, GBytes *lines);

/* Drops the records that no sprite or map names. */
void hk_record_drop_unused(HkProject *project);

/* While some sprite or map has no record, a project keeps the time at which it was saved before its first import: a
 * file that is newer has changed since. Importing one file would otherwise make all the others seem old.
 * Returns the time that is kept, which is `saved` if there was none. */
gint64 hk_record_first_time(HkProject *project, gint64 saved);
