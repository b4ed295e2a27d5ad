BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE assignment (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	opens DATETIME, 
	due DATETIME NOT NULL, 
	closes DATETIME NOT NULL, 
	feedback BOOLEAN NOT NULL, 
	hints BOOLEAN NOT NULL, 
	tries INTEGER, 
	hand_ins INTEGER NOT NULL, 
	hint_cost INTEGER NOT NULL, 
	late_cost INTEGER NOT NULL, 
	written_share INTEGER NOT NULL, 
	CONSTRAINT fk_assignment_course FOREIGN KEY(course) REFERENCES course (id) ON DELETE CASCADE
);
INSERT INTO "assignment" VALUES(1,1,'Week 1',NULL,'2027-03-08 17:00:00.000000','2027-03-08 17:00:00.000000',1,1,3,1,5,20,20);
CREATE TABLE "attempt" (
	id INTEGER NOT NULL, 
	person INTEGER NOT NULL, 
	exercise VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	standing VARCHAR NOT NULL, 
	revision VARCHAR NOT NULL, 
	score FLOAT NOT NULL, 
	version INTEGER NOT NULL, 
	touched DATETIME NOT NULL, 
	given VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	task INTEGER, 
	handed_in DATETIME, 
	first_error VARCHAR, 
	tries INTEGER, 
	CONSTRAINT pk_attempt PRIMARY KEY (id), 
	CONSTRAINT uq_attempt_person_exercise_seed UNIQUE (person, exercise, seed), 
	CONSTRAINT fk_attempt_revision FOREIGN KEY(revision) REFERENCES revision (hash), 
	CONSTRAINT fk_attempt_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempt_task FOREIGN KEY(task) REFERENCES task (id) ON DELETE CASCADE
);
INSERT INTO "attempt" VALUES(1,3,'line/rescale-x','s8220d442c0b5eabe28d4aa50027a8599','started','1cd5eee776ca13ba4ec195e7376c50b5',0.2,3,'2027-03-01 09:00:00.043000','{"given": {"c": "100", "slope": "45", "intercept": "19", "story": "0"}, "order": {"slope-proof": ["sum((c*x - c*xbar)*(y - ybar)) / sum((c*x - c*xbar)^2)", "sum((x'' - xbar'')*(y - ybar)) / sum((x'' - xbar'')^2)", "Sxy / (c*Sxx)", "c*sum((x - xbar)*(y - ybar)) / (c^2*sum((x - xbar)^2))", "Sxy'' / Sxx''", "b1 / c"], "intercept-proof": ["ybar - (b1/c)*xbar''", "b0", "ybar - b1*xbar", "ybar - b1''*xbar''"], "predictions": ["multiplied", "unchanged", "divided"]}, "words": {}}','{"entries":{"predictions":"unchanged","own-words":"Mine"},"verdicts":{"predictions":"right"},"finished":["predictions","own-words"],"hand_ins":1,"handed_in":true}',2,'2027-03-01 09:00:00.043000',NULL,0);
INSERT INTO "attempt" VALUES(2,3,'line/fit-four-points','s51e42750b1f77f7e81b9bcee370def58','flawless','debe700426b485ecf11558a56c19638a',1.0,22,'2027-03-01 09:00:00.051000','{"given": {"x": ["1", "2", "3", "10"], "y": ["8", "9", "12", "27"], "tilt": "2"}, "order": {}, "words": {}}','{"entries":{"x_mean":"4","y_mean":"14","dx.1":"-3","dy.1":"-6","dxdy.1":"18","dx2.1":"9","dx.2":"-2","dy.2":"-5","dxdy.2":"10","dx2.2":"4","dx.3":"-1","dy.3":"-2","dxdy.3":"2","dx2.3":"1","dx.4":"6","dy.4":"13","dxdy.4":"78","dx2.4":"36","sxy":"108","sxx":"50","slope":"54/25","intercept":"134/25"},"verdicts":{"x_mean":"right","y_mean":"right","dx.1":"right","dy.1":"right","dxdy.1":"right","dx2.1":"right","dx.2":"right","dy.2":"right","dxdy.2":"right","dx2.2":"right","dx.3":"right","dy.3":"right","dxdy.3":"right","dx2.3":"right","dx.4":"right","dy.4":"right","dxdy.4":"right","dx2.4":"right","sxy":"right","sxx":"right","slope":"right","intercept":"right"},"shown":{"mean":"success","deviations":"success","sums-of-squares":"success","slope":"success","intercept":"success"},"finished":["working"]}',1,NULL,NULL,0);
INSERT INTO "attempt" VALUES(3,3,'line/predict','0','started','7cd2a28705c624a35b42bdc2f912247d',0.0,1,'2027-03-01 09:00:00.066000','{"given": {"intercept": "12", "slope": "3", "x_new": "5", "story": "0"}, "order": {}, "words": {}}','{"entries":{"prediction":"15"},"verdicts":{"prediction":"wrong"},"wrong":{"prediction":["15"]},"shown":{"prediction":"slip"},"slips":["intercept-left-out"],"first_error":"prediction"}',NULL,NULL,'prediction',1);
INSERT INTO "attempt" VALUES(4,4,'line/fit-four-points','s6bdbee0861d6d8cf89df4fadb7cb45d3','started','debe700426b485ecf11558a56c19638a',0.9,23,'2027-03-01 09:00:00.079000','{"given": {"x": ["4", "5", "11", "12"], "y": ["22", "19", "10", "9"], "tilt": "-2"}, "order": {}, "words": {}}','{"entries":{"x_mean":"8","y_mean":"15","dx.1":"-4","dy.1":"7","dxdy.1":"-28","dx2.1":"16","dx.2":"-3","dy.2":"4","dxdy.2":"-12","dx2.2":"9","dx.3":"3","dy.3":"-5","dxdy.3":"-15","dx2.3":"9","dx.4":"4","dy.4":"-6","dxdy.4":"-24","dx2.4":"16","sxy":"-79","sxx":"50","slope":"-50/79","intercept":"1585/79"},"verdicts":{"x_mean":"right","y_mean":"right","dx.1":"right","dy.1":"right","dxdy.1":"right","dx2.1":"right","dx.2":"right","dy.2":"right","dxdy.2":"right","dx2.2":"right","dx.3":"right","dy.3":"right","dxdy.3":"right","dx2.3":"right","dx.4":"right","dy.4":"right","dxdy.4":"right","dx2.4":"right","sxy":"right","sxx":"right","slope":"wrong","intercept":"carried"},"wrong":{"slope":["-50/79"]},"shown":{"mean":"success","deviations":"success","sums-of-squares":"success","slope":"slip"},"slips":["slope-inverted"],"first_error":"slope","hand_ins":1,"handed_in":true}',1,'2027-03-01 09:00:00.079000','slope',1);
CREATE TABLE chunk (
	upload VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_chunk PRIMARY KEY (upload, seq), 
	CONSTRAINT fk_chunk_upload FOREIGN KEY(upload) REFERENCES upload (id) ON DELETE CASCADE
);
INSERT INTO "chunk" VALUES('gytIaHZT3W0iHt8S',0,X'782C790A312C320A322C330A332C35');
CREATE TABLE course (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	title VARCHAR NOT NULL, 
	zone VARCHAR NOT NULL, 
	code VARCHAR, 
	CONSTRAINT uq_course_code UNIQUE (code)
);
INSERT INTO "course" VALUES(1,'Statistics 101','Europe/London','3XGEB58Y');
INSERT INTO "course" VALUES(2,'Statistics 101','Europe/London','ZQN3VGKS');
CREATE TABLE draft (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	author INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	exercise VARCHAR, 
	CONSTRAINT fk_draft_author FOREIGN KEY(author) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT uq_draft_exercise UNIQUE (exercise)
);
INSERT INTO "draft" VALUES(1,1,'Doubling','mine/doubling');
CREATE TABLE edit (
	draft INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	since DATETIME NOT NULL, 
	revision VARCHAR, 
	CONSTRAINT pk_edit PRIMARY KEY (draft, seq), 
	CONSTRAINT fk_edit_draft FOREIGN KEY(draft) REFERENCES draft (id) ON DELETE CASCADE, 
	CONSTRAINT fk_edit_revision FOREIGN KEY(revision) REFERENCES revision (hash)
);
INSERT INTO "edit" VALUES(1,1,'id: florence-nightingale/first-1  # students'' work is kept under this, so settle on it early
level: 2  # from 1 (recognise) to 5 (decide and defend)
title: Fit a line
worksheet: least-squares  # its steps, hints and mistakes
original: {x: [0, 1, 2, 3], y: [1, 3, 4, 6]}
vary:  # what "New numbers" draws
  x: sorted(distinct(0, 12, 4))
  y: tidy(15 + pick(-1, 1, 2) * x + noise(1.5, 4))
require:
  - places(slope) <= 2
prompt: Fit the least-squares line $\hat y = b_0 + b_1 x$ to these <<count(x)>> points.
plot: {x: x, y: y, line: [intercept, slope]}
ask: [x_mean, y_mean, table: [dx, dy, dxdy, dx2], sxy, sxx, slope, intercept]
','2027-03-01 09:00:00.054000','2027-03-01 09:00:00.054000',NULL);
INSERT INTO "edit" VALUES(1,2,'id: mine/doubling
level: 1
title: Doubling
original: {a: 21}
vary: {a: ''integer(100, 900)''}
steps:
  twice: 2 * a
prompt: Double <<a>>.
ask: [twice]
','2027-03-01 09:00:00.056000','2027-03-01 09:00:00.056000','7b07afd98f336a454079b1765fbe8091');
CREATE TABLE event (
	attempt INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	request_key VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	field VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	verdict VARCHAR NOT NULL, 
	mistake VARCHAR NOT NULL, 
	at DATETIME NOT NULL, score FLOAT, 
	CONSTRAINT pk_event PRIMARY KEY (attempt, seq), 
	CONSTRAINT fk_event_attempt FOREIGN KEY(attempt) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "event" VALUES(1,1,'d22f1601819591d80a7ed1c5','entry','predictions','unchanged','right','','2027-03-01 09:00:00.041000',0.2);
INSERT INTO "event" VALUES(1,2,'394efde94dde4111f97023a4','entry','own-words','Mine','','','2027-03-01 09:00:00.043000',0.2);
INSERT INTO "event" VALUES(1,3,'394efde94dde4111f97023a4','hand-in','','','','','2027-03-01 09:00:00.043000',0.2);
INSERT INTO "event" VALUES(2,1,'ea963cdd56ba3f2f1c8f42fb','entry','x_mean','4','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,2,'ea963cdd56ba3f2f1c8f42fb','entry','y_mean','14','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,3,'ea963cdd56ba3f2f1c8f42fb','entry','dx.1','-3','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,4,'ea963cdd56ba3f2f1c8f42fb','entry','dy.1','-6','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,5,'ea963cdd56ba3f2f1c8f42fb','entry','dxdy.1','18','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,6,'ea963cdd56ba3f2f1c8f42fb','entry','dx2.1','9','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,7,'ea963cdd56ba3f2f1c8f42fb','entry','dx.2','-2','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,8,'ea963cdd56ba3f2f1c8f42fb','entry','dy.2','-5','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,9,'ea963cdd56ba3f2f1c8f42fb','entry','dxdy.2','10','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,10,'ea963cdd56ba3f2f1c8f42fb','entry','dx2.2','4','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,11,'ea963cdd56ba3f2f1c8f42fb','entry','dx.3','-1','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,12,'ea963cdd56ba3f2f1c8f42fb','entry','dy.3','-2','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,13,'ea963cdd56ba3f2f1c8f42fb','entry','dxdy.3','2','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,14,'ea963cdd56ba3f2f1c8f42fb','entry','dx2.3','1','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,15,'ea963cdd56ba3f2f1c8f42fb','entry','dx.4','6','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,16,'ea963cdd56ba3f2f1c8f42fb','entry','dy.4','13','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,17,'ea963cdd56ba3f2f1c8f42fb','entry','dxdy.4','78','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,18,'ea963cdd56ba3f2f1c8f42fb','entry','dx2.4','36','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,19,'ea963cdd56ba3f2f1c8f42fb','entry','sxy','108','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,20,'ea963cdd56ba3f2f1c8f42fb','entry','sxx','50','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,21,'ea963cdd56ba3f2f1c8f42fb','entry','slope','54/25','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(2,22,'ea963cdd56ba3f2f1c8f42fb','entry','intercept','134/25','right','','2027-03-01 09:00:00.051000',1.0);
INSERT INTO "event" VALUES(3,1,'50e3d271342b3fc8cf08f6ee','entry','prediction','15','wrong','intercept-left-out','2027-03-01 09:00:00.066000',0.0);
INSERT INTO "event" VALUES(4,1,'6aace0af3136fe8e51eaa656','entry','x_mean','8','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,2,'6aace0af3136fe8e51eaa656','entry','y_mean','15','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,3,'6aace0af3136fe8e51eaa656','entry','dx.1','-4','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,4,'6aace0af3136fe8e51eaa656','entry','dy.1','7','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,5,'6aace0af3136fe8e51eaa656','entry','dxdy.1','-28','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,6,'6aace0af3136fe8e51eaa656','entry','dx2.1','16','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,7,'6aace0af3136fe8e51eaa656','entry','dx.2','-3','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,8,'6aace0af3136fe8e51eaa656','entry','dy.2','4','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,9,'6aace0af3136fe8e51eaa656','entry','dxdy.2','-12','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,10,'6aace0af3136fe8e51eaa656','entry','dx2.2','9','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,11,'6aace0af3136fe8e51eaa656','entry','dx.3','3','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,12,'6aace0af3136fe8e51eaa656','entry','dy.3','-5','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,13,'6aace0af3136fe8e51eaa656','entry','dxdy.3','-15','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,14,'6aace0af3136fe8e51eaa656','entry','dx2.3','9','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,15,'6aace0af3136fe8e51eaa656','entry','dx.4','4','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,16,'6aace0af3136fe8e51eaa656','entry','dy.4','-6','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,17,'6aace0af3136fe8e51eaa656','entry','dxdy.4','-24','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,18,'6aace0af3136fe8e51eaa656','entry','dx2.4','16','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,19,'6aace0af3136fe8e51eaa656','entry','sxy','-79','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,20,'6aace0af3136fe8e51eaa656','entry','sxx','50','right','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,21,'6aace0af3136fe8e51eaa656','entry','slope','-50/79','wrong','slope-inverted','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,22,'6aace0af3136fe8e51eaa656','entry','intercept','1585/79','carried','','2027-03-01 09:00:00.079000',0.9);
INSERT INTO "event" VALUES(4,23,'6aace0af3136fe8e51eaa656','hand-in','','','','','2027-03-01 09:00:00.079000',0.9);
CREATE TABLE evidence (
	id INTEGER NOT NULL, 
	person INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	skill VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	showing VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_evidence PRIMARY KEY (id), 
	CONSTRAINT fk_evidence_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_evidence_attempt FOREIGN KEY(attempt) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "evidence" VALUES(1,3,2,'mean','2027-03-01 09:00:00.051000','success','2027-03-01');
INSERT INTO "evidence" VALUES(2,3,2,'deviations','2027-03-01 09:00:00.051000','success','2027-03-01');
INSERT INTO "evidence" VALUES(3,3,2,'sums-of-squares','2027-03-01 09:00:00.051000','success','2027-03-01');
INSERT INTO "evidence" VALUES(4,3,2,'slope','2027-03-01 09:00:00.051000','success','2027-03-01');
INSERT INTO "evidence" VALUES(5,3,2,'intercept','2027-03-01 09:00:00.051000','success','2027-03-01');
INSERT INTO "evidence" VALUES(6,3,3,'prediction','2027-03-01 09:00:00.066000','slip','2027-03-01');
INSERT INTO "evidence" VALUES(7,4,4,'mean','2027-03-01 09:00:00.079000','success','2027-03-01');
INSERT INTO "evidence" VALUES(8,4,4,'deviations','2027-03-01 09:00:00.079000','success','2027-03-01');
INSERT INTO "evidence" VALUES(9,4,4,'sums-of-squares','2027-03-01 09:00:00.079000','success','2027-03-01');
INSERT INTO "evidence" VALUES(10,4,4,'slope','2027-03-01 09:00:00.079000','slip','2027-03-01');
CREATE TABLE extension (
	seat INTEGER NOT NULL, 
	assignment INTEGER NOT NULL, 
	due DATETIME NOT NULL, 
	CONSTRAINT pk_extension PRIMARY KEY (seat, assignment), 
	CONSTRAINT fk_extension_seat FOREIGN KEY(seat) REFERENCES seat (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extension_assignment FOREIGN KEY(assignment) REFERENCES assignment (id) ON DELETE CASCADE
);
INSERT INTO "extension" VALUES(2,1,'2027-03-20 12:00:00.000000');
CREATE TABLE invitation (
	token_hash VARCHAR NOT NULL, 
	course INTEGER, 
	expires DATETIME NOT NULL, 
	CONSTRAINT pk_invitation PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitation_course FOREIGN KEY(course) REFERENCES course (id) ON DELETE CASCADE
);
INSERT INTO "invitation" VALUES('64b92f83e14c981a0a886ec8dedc904045eb5b0d408203364fbec795b109aea0',NULL,'2027-03-08 09:00:00.094000');
CREATE TABLE login (
	token_hash VARCHAR NOT NULL, 
	person INTEGER NOT NULL, 
	began DATETIME NOT NULL, 
	expires DATETIME, 
	CONSTRAINT pk_login PRIMARY KEY (token_hash), 
	CONSTRAINT fk_login_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "login" VALUES('2f51034ef3fb65199cb47120fbaa23705ebd3763ff4195f59e96003d24482513',1,'2027-03-01 09:00:00.002000','1970-01-01 00:00:00.000000');
INSERT INTO "login" VALUES('47f9ca85e175791681bd23825762c5aa503ffc3ef4e73f19ec4d03085c06727f',1,'2027-03-01 09:00:00.002000','2027-08-28 09:00:00.002000');
INSERT INTO "login" VALUES('fd44bd67d29023019304a2edbadb7bd79a54ac2029f5b0aa0b0eb93fede87ff2',2,'2027-03-01 09:00:00.010000','1970-01-01 00:00:00.000000');
INSERT INTO "login" VALUES('0d78a0885de71bd2f141cbbcd3724fa9b84cd4bc711704165932fb802dc9ac19',2,'2027-03-01 09:00:00.010000','2027-08-28 09:00:00.010000');
INSERT INTO "login" VALUES('be39b35481edc0616f8ca05600a09ba4b3a3098301a7d0f45b46d0e0728a39a7',3,'2027-03-01 09:00:00.018000','1970-01-01 00:00:00.000000');
INSERT INTO "login" VALUES('556b361f841ae7a76a68c7a838c2b21c6bfcca19757e94c14b170f1b0688107a',3,'2027-03-01 09:00:00.018000','2027-08-28 09:00:00.018000');
INSERT INTO "login" VALUES('a85d83e8b540eeeb3aebd85a5e17ecc53ec36606d166f14385acf0e99cf07cba',4,'2027-03-01 09:00:00.024000','1970-01-01 00:00:00.000000');
INSERT INTO "login" VALUES('9061d528e07d5e2799dc3efd0b0c50691ec9ef0b40b234b7c3ec6afb6b811510',4,'2027-03-01 09:00:00.024000','2027-08-28 09:00:00.024000');
INSERT INTO "login" VALUES('ae3491e47c69e6e93f856d48f243409a4d2a7ec9484206c9a25c3f497396115e',5,'2027-03-01 09:00:00.030000','1970-01-01 00:00:00.000000');
INSERT INTO "login" VALUES('6671694262adae3c70dbe7f688f0d19699de6d07bc52bd292f475152dc4ef29f',5,'2027-03-01 09:00:00.030000','2027-08-28 09:00:00.030000');
CREATE TABLE override (
	id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	task INTEGER NOT NULL, 
	percent FLOAT, 
	reason VARCHAR NOT NULL, 
	"by" VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_override PRIMARY KEY (id), 
	CONSTRAINT fk_override_seat FOREIGN KEY(seat) REFERENCES seat (id) ON DELETE CASCADE, 
	CONSTRAINT fk_override_task FOREIGN KEY(task) REFERENCES task (id) ON DELETE CASCADE
);
INSERT INTO "override" VALUES(1,1,2,50.0,'Misprint','Florence Nightingale','2027-03-01 09:00:00.086000');
CREATE TABLE person (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	joined DATETIME NOT NULL, 
	name VARCHAR, 
	name_key VARCHAR, 
	password VARCHAR, 
	ladders VARCHAR, instructor_since DATETIME, 
	CONSTRAINT uq_person_name_key UNIQUE (name_key)
);
INSERT INTO "person" VALUES(1,'2027-03-01 09:00:00.002000','Florence Nightingale','florence nightingale','$argon2id$v=19$m=65536,t=3,p=4$GK0gFVqtC1Egdg82r3pESg$5UX49ei16PeuFXGmFhdxpYUBozwKo0XldxPH5OXFKUM',NULL,'2027-03-01 09:00:00.005000');
INSERT INTO "person" VALUES(2,'2027-03-01 09:00:00.010000','Another Teacher','another teacher','$argon2id$v=19$m=65536,t=3,p=4$gqwHOybVg+8JxLcbHLeFAQ$Kgjb8bRWhK//asWj7sXgQIDwCyBEJSe3G33Ua3kHHUc',NULL,'2027-03-01 09:00:00.013000');
INSERT INTO "person" VALUES(3,'2027-03-01 09:00:00.018000','Ada Lovelace','ada lovelace','$argon2id$v=19$m=65536,t=3,p=4$ppFbN7p7yPfcGdHjCx2D1w$powQAXsPV/h/ltwpXqnoDSgDDjT+HbqtNJAjHVmIv0k',NULL,NULL);
INSERT INTO "person" VALUES(4,'2027-03-01 09:00:00.024000','Bo','bo','$argon2id$v=19$m=65536,t=3,p=4$IaUeqxHjZvTk5YbphMCJ3A$IfU1hIFVM4kG+kza+dl1eE8OhQS2ZKKrRYU47z8z4BE',NULL,NULL);
INSERT INTO "person" VALUES(5,'2027-03-01 09:00:00.030000','Cy','cy','$argon2id$v=19$m=65536,t=3,p=4$tEv/TFDGbNPcvDbgVHqBvg$/JsSR1MWtYd1TLcOcSttbbTBp1xeZZmwklXq2DXPGc4',NULL,NULL);
CREATE TABLE publication (
	course INTEGER NOT NULL, 
	exercise VARCHAR NOT NULL, 
	revision VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	practice BOOLEAN NOT NULL, 
	CONSTRAINT pk_publication PRIMARY KEY (course, exercise), 
	CONSTRAINT fk_publication_course FOREIGN KEY(course) REFERENCES course (id) ON DELETE CASCADE, 
	CONSTRAINT fk_publication_revision FOREIGN KEY(revision) REFERENCES revision (hash)
);
INSERT INTO "publication" VALUES(1,'mine/doubling','7b07afd98f336a454079b1765fbe8091','Doubling',1);
CREATE TABLE recall (
	person INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	last DATE, 
	due DATE, 
	card VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	review INTEGER NOT NULL, 
	answered INTEGER NOT NULL, 
	CONSTRAINT pk_recall PRIMARY KEY (person, card), 
	CONSTRAINT fk_recall_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "recall" VALUES(3,'{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2027-03-03T12:00:00+00:00", "last_review": "2027-03-01T12:00:00+00:00"}','2027-03-01','2027-03-03','line/slope-first','knew',2,1);
CREATE TABLE reset (
	token_hash VARCHAR NOT NULL, 
	person INTEGER NOT NULL, 
	expires DATETIME NOT NULL, 
	CONSTRAINT pk_reset PRIMARY KEY (token_hash), 
	CONSTRAINT fk_reset_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "reset" VALUES('0a68a7f832291409a3c62ba5716d8b068f0c6d1b5a7aa7b7dd39e38be1279e0f',4,'2027-03-03 09:00:00.092000');
CREATE TABLE review (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person INTEGER NOT NULL, 
	card VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT fk_review_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "review" VALUES(1,3,'line/slope-first','revealed','2027-03-01 09:00:00.069000','2027-03-01');
INSERT INTO "review" VALUES(2,3,'line/slope-first','knew','2027-03-01 09:00:00.071000','2027-03-01');
CREATE TABLE revision (
	hash VARCHAR NOT NULL, 
	exercise VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	CONSTRAINT pk_revision PRIMARY KEY (hash)
);
INSERT INTO "revision" VALUES('7cd2a28705c624a35b42bdc2f912247d','line/predict','{"": "id: line/predict\nlevel: 1\ntitle: Make a prediction\nworksheet: [least-squares, everyday-stories]\nstory: taxi\ngiven:\n  x_new: {show: x}\nsteps:\n  prediction:\n    name: predicted <<y_name>>\n    show: \\hat y\n    is: intercept + slope * x_new\n    unit: <<y_unit>>\n    skill: prediction\n    idea: Start from the intercept, and add the slope once for each unit of $x$.\n    mistakes:\n      intercept-left-out: slope * x_new\n      coefficients-swapped: slope + intercept * x_new\n      added-before-multiplying: (intercept + slope) * x_new\noriginal: {intercept: 12, slope: 3, x_new: 5}\nvary:\n  intercept: integer(base_low, base_high)\n  slope: sign * integer(2 * steep_low, 2 * steep_high) / 2\n  x_new: integer(x_low + 1, x_high)\nprompt: |\n  This line predicts the <<y_name>>, $\\hat y$ (in <<y_unit>>), from the <<x_name>>, $x$ (in\n  <<x_unit>>):\n\n  $$\\hat y = <<intercept>> + <<slope>>x$$\n\n  What does it predict for a <<case>> with $x = <<x_new>>$?\nask: [prediction]\nsolution: |\n  Put <<x_new>> in place of $x$, multiply first, and then add the intercept. The result is what the\n  line expects on average. Any one <<case>> may come out above or below it.\n", "everyday-stories": "# Settings for a line. Each declares its units, the ranges that are plausible for x and y, the\n# sign of its slope, and ranges for the slope''s size (steep_) and the intercept (base_).\ngiven:\n  x: {name: <<x_name>>, unit: <<x_unit>>}\n  y: {name: <<y_name>>, unit: <<y_unit>>}\n\nsteps:\n  x_mean: {unit: <<x_unit>>}\n  y_mean: {unit: <<y_unit>>}\n  slope: {name: slope, show: b_1, unit: <<y_unit>> per <<x_one>>}\n  intercept: {name: intercept, show: b_0, unit: <<y_unit>>}\n  rmse: {unit: <<y_unit>>}\n\nstories:\n  study: {\n    case: student, cases: students,\n    x_name: study time, x_unit: hours, x_one: hour, x_low: 1, x_high: 9, zero_occurs: 1,\n    y_name: exam score, y_unit: points, y_one: point, y_low: 20, y_high: 100,\n    sign: 1, steep_low: 3, steep_high: 6, base_low: 25, base_high: 44, scatter: 4}\n  taxi: {\n    case: taxi ride, cases: taxi rides,\n    x_name: distance, x_unit: kilometres, x_one: kilometre, x_low: 1, x_high: 12, zero_occurs: 0,\n    y_name: fare, y_unit: euros, y_one: euro, y_low: 5, y_high: 70,\n    sign: 1, steep_low: 2, steep_high: 4, base_low: 5, base_high: 16, scatter: 2.5}\n  cars: {\n    case: car, cases: cars,\n    x_name: age, x_unit: years, x_one: year, x_low: 1, x_high: 10, zero_occurs: 1,\n    y_name: resale price, y_unit: thousand dollars, y_one: thousand dollars, y_low: 2, y_high: 50,\n    sign: -1, steep_low: 2, steep_high: 3, base_low: 33, base_high: 48, scatter: 2.5}\n  cocoa: {\n    case: market day, cases: market days,\n    x_name: noon temperature, x_unit: degrees, x_one: degree, x_low: 2, x_high: 14, zero_occurs: 1,\n    y_name: amount of cocoa sold, y_unit: cups, y_one: cup, y_low: 10, y_high: 130,\n    sign: -1, steep_low: 3, steep_high: 6, base_low: 95, base_high: 125, scatter: 5}\n  seedlings: {\n    case: seedling, cases: seedlings,\n    x_name: daily sunlight, x_unit: hours, x_one: hour, x_low: 2, x_high: 11, zero_occurs: 0,\n    y_name: height, y_unit: centimetres, y_one: centimetre, y_low: 5, y_high: 55,\n    sign: 1, steep_low: 2, steep_high: 3, base_low: 4, base_high: 17, scatter: 2.5}\n  runners: {\n    case: runner, cases: runners,\n    x_name: weekly training, x_unit: hours, x_one: hour, x_low: 1, x_high: 9, zero_occurs: 1,\n    y_name: race time, y_unit: minutes, y_one: minute, y_low: 34, y_high: 90,\n    sign: -1, steep_low: 2, steep_high: 4, base_low: 70, base_high: 86, scatter: 3}\n", "least-squares": "# The least-squares line by the deviation table, and how well it fits.\ngiven:\n  x: {show: x_i, name: x}\n  y: {show: y_i, name: y}\n\nsteps:\n  x_mean:\n    name: mean of x\n    show: \\bar x\n    is: mean(x)\n    skill: mean\n    idea: The mean is the balance point. Share the total equally among the rows.\n    mistakes:\n      sum-not-mean: sum(x)\n      mean-over-n-minus-1: sum(x) / (count(x) - 1)\n      median-for-mean: median(x)\n  y_mean:\n    name: mean of y\n    show: \\bar y\n    is: mean(y)\n    skill: mean\n    idea: The mean is the balance point. Share the total equally among the rows.\n    mistakes:\n      sum-not-mean: sum(y)\n      mean-over-n-minus-1: sum(y) / (count(y) - 1)\n      median-for-mean: median(y)\n  dx:\n    name: deviation of x\n    show: x_i - \\bar x\n    is: x - x_mean\n    skill: deviations\n    idea: How far is this $x$ from its mean? Below the mean counts as negative.\n    mistakes:\n      deviation-reversed: x_mean - x\n      deviation-absolute: abs(x - x_mean)\n      other-mean: x - y_mean\n  dy:\n    name: deviation of y\n    show: y_i - \\bar y\n    is: y - y_mean\n    skill: deviations\n    idea: How far is this $y$ from its mean? Below the mean counts as negative.\n    mistakes:\n      deviation-reversed: y_mean - y\n      deviation-absolute: abs(y - y_mean)\n      other-mean: y - x_mean\n  dxdy:\n    name: product of deviations\n    show: (x_i - \\bar x)(y_i - \\bar y)\n    is: dx * dy\n    skill: sums-of-squares\n    idea: Multiply this row''s two deviations. The product is positive when they have the same sign.\n    mistakes:\n      raw-product: x * y\n      added-not-multiplied: dx + dy\n  dx2:\n    name: squared deviation of x\n    show: (x_i - \\bar x)^2\n    is: dx^2\n    skill: sums-of-squares\n    idea: Multiply this row''s deviation of $x$ by itself. A square is never negative.\n    mistakes:\n      square-keeps-sign: dx * abs(dx)\n      doubled-not-squared: 2 * dx\n      raw-square: x^2\n  sxy:\n    name: sum of products\n    show: S_{xy}\n    is: sum(dxdy)\n    skill: sums-of-squares\n    idea: Add up the products, signs and all. The total says whether $x$ and $y$ rise together.\n    mistakes:\n      sum-ignores-signs: sum(abs(dxdy))\n      sxy-made-positive: abs(sum(dxdy))\n  sxx:\n    name: sum of squares of x\n    show: S_{xx}\n    is: sum(dx2)\n    skill: sums-of-squares\n    idea: Add up the squared deviations. The total measures how spread out $x$ is.\n  slope:\n    name: slope\n    show: b_1\n    is: sxy / sxx\n    skill: slope\n    idea: Compare how $x$ and $y$ move together with how much $x$ moves on its own.\n    mistakes:\n      slope-inverted: sxx / sxy\n      x-on-y: sxy / sum(dy^2)\n      slope-from-means: y_mean / x_mean\n      slope-from-endpoints: (last(y) - first(y)) / (last(x) - first(x))\n      slope-is-r: sxy / sqrt(sxx * sum(dy^2))\n      slope-uncentred: sum(x * y) / sum(x^2)\n      mixed-divisors: (sxy / count(x)) / (sxx / (count(x) - 1))\n  intercept:\n    name: intercept\n    show: b_0\n    is: y_mean - slope * x_mean\n    skill: intercept\n    idea: The line passes through the point of means. Slide along it from there back to $x = 0$.\n    mistakes:\n      intercept-added: y_mean + slope * x_mean\n      intercept-means-swapped: x_mean - slope * y_mean\n      subtracted-before-multiplying: (y_mean - slope) * x_mean\n  fitted:\n    name: fitted value\n    show: \\hat y_i\n    is: intercept + slope * x\n    skill: prediction\n    idea: This is the height of the line at this row''s $x$.\n    mistakes:\n      intercept-left-out: slope * x\n      coefficients-swapped: slope + intercept * x\n  residual:\n    name: residual\n    show: y_i - \\hat y_i\n    is: y - fitted\n    skill: residuals\n    idea: How far is the point above the line? Below the line counts as negative.\n    mistakes:\n      residual-reversed: fitted - y\n      residual-from-mean: y - y_mean\n      bracket-lost: y - intercept + slope * x\n  residual2:\n    name: squared residual\n    show: (y_i - \\hat y_i)^2\n    is: residual^2\n    skill: residuals\n    idea: Multiply this row''s residual by itself, so that misses cannot cancel.\n    mistakes:\n      square-keeps-sign: residual * abs(residual)\n      doubled-not-squared: 2 * residual\n      raw-square: y^2\n  dy2:\n    name: squared deviation of y\n    show: (y_i - \\bar y)^2\n    is: dy^2\n    skill: sums-of-squares\n    idea: Multiply this row''s deviation of $y$ by itself. A square is never negative.\n    mistakes:\n      square-keeps-sign: dy * abs(dy)\n      doubled-not-squared: 2 * dy\n      raw-square: y^2\n  rss:\n    name: residual sum of squares\n    show: \\mathrm{RSS}\n    is: sum(residual2)\n    skill: residuals\n    idea: Add up the squared residuals. The total is what the line leaves unexplained.\n    mistakes:\n      absolute-not-squared: sum(abs(residual))\n      square-of-sum: sum(residual)^2\n  tss:\n    name: total sum of squares\n    show: \\mathrm{TSS}\n    is: sum(dy2)\n    skill: sums-of-squares\n    idea: Add up the squared deviations of $y$. The total is all that there is to explain.\n  r2:\n    name: R squared\n    show: R^2\n    is: 1 - rss / tss\n    skill: r-squared\n    idea: Find the share of the total that is left unexplained. The line accounts for the rest.\n    least: 0\n    most: 1\n    mistakes:\n      unexplained-share: rss / tss\n      r-for-r2: [sqrt(1 - rss / tss), -sqrt(1 - rss / tss)]\n  rmse:\n    name: root mean squared error\n    show: \\mathrm{RMSE}\n    is: sqrt(rss / count(y))\n    skill: rmse\n    idea: Read the name backwards. Take the squared errors, then their mean, then its root.\n    mistakes:\n      root-left-out: rss / count(y)\n      rmse-over-n-minus-2: sqrt(rss / (count(y) - 2))\n      rmse-not-averaged: sqrt(rss)\n\nmistakes:\n  sum-not-mean:\n    says: This is the total. A mean also divides by the number of values.\n    card: line/mean\n  mean-over-n-minus-1:\n    says: You divided by $n - 1$. That belongs to the sample variance, and a mean divides by $n$.\n    card: line/mean\n  median-for-mean:\n    says: This is the middle value, the median. The mean adds all the values and divides by $n$.\n    card: line/mean\n  deviation-reversed:\n    says: You took the value from the mean. A deviation is the value minus the mean.\n    card: line/deviation\n  deviation-absolute:\n    says: The minus sign was dropped. A value below its mean has a negative deviation.\n    card: line/deviation\n  other-mean:\n    says: You took away the other variable''s mean. Each column uses its own.\n    card: line/deviation\n  raw-product:\n    says: You multiplied $x$ by $y$. This column multiplies their deviations.\n    card: line/sums-of-squares\n  added-not-multiplied:\n    says: You added the two deviations. This column multiplies them.\n    card: line/sums-of-squares\n  square-keeps-sign:\n    says: The minus sign survived the squaring. A negative times a negative is positive.\n    card: line/sums-of-squares\n  doubled-not-squared:\n    says: You doubled the number. Squaring multiplies it by itself.\n    card: line/sums-of-squares\n  raw-square:\n    says: You squared the data value itself. Subtract first, and square what is left.\n    card: line/sums-of-squares\n  sum-ignores-signs:\n    says: You added the products as if all were positive. Negative ones count against the total.\n    card: line/sums-of-squares\n  sxy-made-positive:\n    says: The total lost its minus sign. $S_{xy}$ can be negative, and that is how a line comes to fall.\n    card: line/sums-of-squares\n  slope-inverted:\n    says: The fraction is upside down. $S_{xy}$ goes on top, and $S_{xx}$ below.\n    card: line/slope\n  x-on-y:\n    says: You divided by the spread of $y$, which fits $x$ from $y$. To predict $y$, divide by the spread of $x$.\n    card: line/slope\n  slope-from-means:\n    says: You divided one mean by the other. That is the slope of a line through the origin.\n    card: line/slope\n  slope-from-endpoints:\n    says: This joins the first point to the last. Least squares gives every point a say.\n    card: line/slope\n  slope-is-r:\n    says: This is the correlation, $r$, which has no units. The slope divides by $S_{xx}$ alone.\n    card: line/slope\n  slope-uncentred:\n    says: You used the raw $x$ and $y$. The sums must be of deviations from the means.\n    card: line/slope\n  mixed-divisors:\n    says: You divided the top by $n$ and the bottom by $n - 1$. Use the same for both, or neither.\n    card: line/slope\n  intercept-added:\n    says: You added $b_1 \\bar x$. Going back from $\\bar x$ to 0 takes it away, so mind the signs.\n    card: line/intercept\n  intercept-means-swapped:\n    says: The two means have changed places. Start from $\\bar y$, and let the slope multiply $\\bar x$.\n    card: line/intercept\n  subtracted-before-multiplying:\n    says: You subtracted before multiplying. Work out $b_1 \\bar x$ first.\n    card: line/intercept\n  intercept-left-out:\n    says: The intercept was left out. A prediction starts from it.\n    card: line/prediction\n  coefficients-swapped:\n    says: The slope and the intercept have changed places. It is the slope that multiplies $x$.\n    card: line/prediction\n  added-before-multiplying:\n    says: You added before multiplying. Only the slope multiplies $x$.\n    card: line/prediction\n  residual-reversed:\n    says: You took observed from predicted. A residual is observed minus predicted.\n    card: line/residual\n  residual-from-mean:\n    says: You measured from the mean. A residual is measured from the line.\n    card: line/residual\n  bracket-lost:\n    says: A bracket was lost. Subtract the whole of $b_0 + b_1 x$, and not just $b_0$.\n    card: line/residual\n  absolute-not-squared:\n    says: You added the sizes of the residuals. RSS adds their squares.\n    card: line/r-squared-formula\n  square-of-sum:\n    says: You added the residuals and then squared. Square each one first.\n    card: line/r-squared-formula\n  unexplained-share:\n    says: This is the share that is left unexplained. $R^2$ is the rest.\n    card: line/r-squared-formula\n  r-for-r2:\n    says: This is the correlation, $r$. It still has to be squared.\n    card: line/r-squared-formula\n  root-left-out:\n    says: This is the mean squared error. The root is still to be taken.\n    card: line/rmse\n  rmse-over-n-minus-2:\n    says: You divided by $n - 2$, as for the residual standard error. Here RMSE divides by $n$.\n    card: line/rmse\n  rmse-not-averaged:\n    says: You took the root of the total. Divide by $n$ first.\n    card: line/rmse\n\n# These cannot show on ordinary data: no line could rise, and no x could be evenly spaced.\nexempt: [sum-ignores-signs, sxy-made-positive, x_mean/median-for-mean]\n\n# For proofs.\nsymbols:\n  x: {show: x_i, column: yes}\n  y: {show: y_i, column: yes}\n  yhat: {show: \\hat y_i, column: yes}\n  xbar: {show: \\bar x}\n  ybar: {show: \\bar y}\n  b0: {show: b_0}\n  b1: {show: b_1}\n  Sxy: {show: ''S_{xy}''}\n  Sxx: {show: ''S_{xx}''}\n  RSS: {show: ''\\mathrm{RSS}''}\n  TSS: {show: ''\\mathrm{TSS}''}\n\nfacts:\n  means:\n    name: the means\n    says: {xbar: mean(x), ybar: mean(y)}\n  sums:\n    name: the sums\n    says:\n      Sxy: sum((x - xbar) * (y - ybar))\n      Sxx: sum((x - xbar)^2)\n  slope:\n    name: the slope''s formula\n    says: {b1: Sxy / Sxx}\n  intercept:\n    name: the intercept''s formula\n    says: {b0: ybar - b1 * xbar}\n  fitted:\n    name: the fitted values\n    says: {yhat: b0 + b1 * x}\n  squares:\n    name: RSS and TSS\n    says:\n      RSS: sum((y - yhat)^2)\n      TSS: sum((y - ybar)^2)\n"}');
INSERT INTO "revision" VALUES('1cd5eee776ca13ba4ec195e7376c50b5','line/rescale-x','{"": "id: line/rescale-x\nlevel: 4\ntitle: Change the units of x\nworksheet: least-squares\nstories:\n  trees: {\n    x_name: a sapling''s height, y_name: its price in euros,\n    old_unit: metres, new_unit: centimetres, factor: 100}\n  parcels: {\n    x_name: a parcel''s weight, y_name: its handling time in seconds,\n    old_unit: kilograms, new_unit: grams, factor: 1000}\n  repairs: {\n    x_name: the length of a repair, y_name: the bill in dollars,\n    old_unit: hours, new_unit: minutes, factor: 60}\n  cables: {\n    x_name: a cable''s length, y_name: its weight in grams,\n    old_unit: millimetres, new_unit: centimetres, factor: 0.1}\n  flights: {\n    x_name: the time left before a flight, y_name: the number of unsold seats,\n    old_unit: weeks, new_unit: fortnights, factor: 0.5}\ngiven:\n  c: {show: c}\nsteps:\n  new_slope:\n    name: new slope\n    show: b_1''\n    is: slope / c\n    skill: rescaling\n    idea: The prediction must not change. If $x$ is $c$ times as large, what must its multiplier do?\n    mistakes:\n      scaled-the-wrong-way: slope * c\n      slope-not-rescaled: slope\n  new_intercept:\n    name: new intercept\n    show: b_0''\n    is: intercept\n    skill: rescaling\n    idea: The intercept is the prediction at $x = 0$. Where is zero in the new units?\n    mistakes:\n      intercept-rescaled: [intercept / c, intercept * c]\nmistakes:\n  scaled-the-wrong-way:\n    says: You multiplied by $c$. But $x$ has been multiplied by $c$ already, and the slope must undo that.\n    card: line/slope\n  slope-not-rescaled:\n    says: A slope is in units of $y$ per unit of $x$, so it changes with the unit of $x$.\n    card: line/slope\n  intercept-rescaled:\n    says: The intercept is in the units of $y$, and those have not changed.\n    card: line/prediction\nsymbols:\n  c: {}\n  x'': {show: x_i'', column: yes}\n  xbar'': {show: \\bar x''}\n  b0'': {show: b_0''}\n  b1'': {show: b_1''}\n  Sxy'': {show: \"S_{xy}''\"}\n  Sxx'': {show: \"S_{xx}''\"}\nfacts:\n  rescaled:\n    name: the change of units\n    says: {x'': c * x, xbar'': c * xbar}\n  sums:\n    name: the sums\n    says:\n      Sxy: sum((x - xbar) * (y - ybar))\n      Sxx: sum((x - xbar)^2)\n      Sxy'': sum((x'' - xbar'') * (y - ybar))\n      Sxx'': sum((x'' - xbar'')^2)\n  slope:\n    name: the slope''s formula\n    says: {b1: Sxy / Sxx, b1'': Sxy'' / Sxx''}\n  intercept:\n    name: the intercept''s formula\n    says: {b0: ybar - b1 * xbar, b0'': ybar - b1'' * xbar''}\n  new-slope:\n    name: the new slope\n    says: {b1'': b1 / c}\noriginal: {c: 100, slope: 24, intercept: 5}\nvary:\n  c: factor\n  slope: 3 * integer(2, 16) * if(factor < 1, 0.1, 1)\n  intercept: integer(3, 25)\nprompt: |\n  Every $x$ is multiplied by a constant $c \\ne 0$, so that $x'' = cx$, while $y$ stays as it is. The\n  line is fitted again. What happens to the slope, $b_1 = S_{xy} / S_{xx}$, and to the intercept,\n  $b_0 = \\bar y - b_1 \\bar x$? A prime marks a quantity after the change.\nparts:\n  - id: convert\n    prompt: |\n      With <<x_name>> in <<old_unit>>, the line for <<y_name>> is $\\hat y = <<intercept>> + <<slope>>x$.\n      Now $x$ is measured in <<new_unit>>, so $c = <<c>>$. Give the new coefficients.\n    ask: [new_slope, new_intercept]\n  - id: slope-proof\n    after: convert\n    prompt: Prove what happens to the slope, for any data.\n    prove:\n      from: b1''\n      to: b1 / c\n      using: [slope, sums, rescaled, means]\n      may_be_zero: [c]\n      assuming: [c]\n      model:\n        - {line: Sxy'' / Sxx'', by: slope}\n        - {line: sum((x'' - xbar'')*(y - ybar)) / sum((x'' - xbar'')^2), by: sums}\n        - {line: sum((c*x - c*xbar)*(y - ybar)) / sum((c*x - c*xbar)^2), by: rescaled}\n        - {line: c*sum((x - xbar)*(y - ybar)) / (c^2*sum((x - xbar)^2))}\n        - {line: Sxy / (c*Sxx), by: sums}\n        - {line: b1 / c, by: slope}\n  - id: intercept-proof\n    after: slope-proof\n    prompt: Use that to prove what happens to the intercept.\n    prove:\n      from: b0''\n      to: b0\n      using: [intercept, rescaled, new-slope, means]\n      may_be_zero: [c]\n      assuming: [c]\n      model:\n        - {line: ybar - b1''*xbar'', by: intercept}\n        - {line: ybar - (b1/c)*xbar'', by: new-slope}\n        - {line: ybar - b1*xbar, by: rescaled}\n        - {line: b0, by: intercept}\n  - id: predictions\n    prompt: What happens to the prediction for any one case?\n    choose:\n      unchanged:\n        text: It stays just as it was.\n        right: yes\n        why: The $c$ cancels, since $(b_1 / c)(cx) = b_1 x$. The residuals and $R^2$ stay too.\n      multiplied:\n        text: It is multiplied by $c$.\n        why: That would be so if $y$ had been rescaled. Here the slope changes as well as $x$.\n      divided:\n        text: It is divided by $c$.\n        why: The slope is divided by $c$, but the $x$ that it multiplies is $c$ times as large.\n  - id: own-words\n    after: predictions\n    prompt: A report calls a predictor unimportant because its slope is tiny. What would you say?\n    write:\n      model: |\n        A slope''s size depends on the units of $x$. The same data give <<slope>> with $x$ in\n        <<old_unit>> and <<new_slope>> with $x$ in <<new_unit>>, with the same predictions. To judge\n        importance, ask how much the prediction changes over a realistic range of $x$.\n      rubric:\n        units: I said that the slope''s size depends on the units of $x$.\n        same-fit: I said that the predictions do not.\n        better: I suggested a fairer way to judge importance.\n", "least-squares": "# The least-squares line by the deviation table, and how well it fits.\ngiven:\n  x: {show: x_i, name: x}\n  y: {show: y_i, name: y}\n\nsteps:\n  x_mean:\n    name: mean of x\n    show: \\bar x\n    is: mean(x)\n    skill: mean\n    idea: The mean is the balance point. Share the total equally among the rows.\n    mistakes:\n      sum-not-mean: sum(x)\n      mean-over-n-minus-1: sum(x) / (count(x) - 1)\n      median-for-mean: median(x)\n  y_mean:\n    name: mean of y\n    show: \\bar y\n    is: mean(y)\n    skill: mean\n    idea: The mean is the balance point. Share the total equally among the rows.\n    mistakes:\n      sum-not-mean: sum(y)\n      mean-over-n-minus-1: sum(y) / (count(y) - 1)\n      median-for-mean: median(y)\n  dx:\n    name: deviation of x\n    show: x_i - \\bar x\n    is: x - x_mean\n    skill: deviations\n    idea: How far is this $x$ from its mean? Below the mean counts as negative.\n    mistakes:\n      deviation-reversed: x_mean - x\n      deviation-absolute: abs(x - x_mean)\n      other-mean: x - y_mean\n  dy:\n    name: deviation of y\n    show: y_i - \\bar y\n    is: y - y_mean\n    skill: deviations\n    idea: How far is this $y$ from its mean? Below the mean counts as negative.\n    mistakes:\n      deviation-reversed: y_mean - y\n      deviation-absolute: abs(y - y_mean)\n      other-mean: y - x_mean\n  dxdy:\n    name: product of deviations\n    show: (x_i - \\bar x)(y_i - \\bar y)\n    is: dx * dy\n    skill: sums-of-squares\n    idea: Multiply this row''s two deviations. The product is positive when they have the same sign.\n    mistakes:\n      raw-product: x * y\n      added-not-multiplied: dx + dy\n  dx2:\n    name: squared deviation of x\n    show: (x_i - \\bar x)^2\n    is: dx^2\n    skill: sums-of-squares\n    idea: Multiply this row''s deviation of $x$ by itself. A square is never negative.\n    mistakes:\n      square-keeps-sign: dx * abs(dx)\n      doubled-not-squared: 2 * dx\n      raw-square: x^2\n  sxy:\n    name: sum of products\n    show: S_{xy}\n    is: sum(dxdy)\n    skill: sums-of-squares\n    idea: Add up the products, signs and all. The total says whether $x$ and $y$ rise together.\n    mistakes:\n      sum-ignores-signs: sum(abs(dxdy))\n      sxy-made-positive: abs(sum(dxdy))\n  sxx:\n    name: sum of squares of x\n    show: S_{xx}\n    is: sum(dx2)\n    skill: sums-of-squares\n    idea: Add up the squared deviations. The total measures how spread out $x$ is.\n  slope:\n    name: slope\n    show: b_1\n    is: sxy / sxx\n    skill: slope\n    idea: Compare how $x$ and $y$ move together with how much $x$ moves on its own.\n    mistakes:\n      slope-inverted: sxx / sxy\n      x-on-y: sxy / sum(dy^2)\n      slope-from-means: y_mean / x_mean\n      slope-from-endpoints: (last(y) - first(y)) / (last(x) - first(x))\n      slope-is-r: sxy / sqrt(sxx * sum(dy^2))\n      slope-uncentred: sum(x * y) / sum(x^2)\n      mixed-divisors: (sxy / count(x)) / (sxx / (count(x) - 1))\n  intercept:\n    name: intercept\n    show: b_0\n    is: y_mean - slope * x_mean\n    skill: intercept\n    idea: The line passes through the point of means. Slide along it from there back to $x = 0$.\n    mistakes:\n      intercept-added: y_mean + slope * x_mean\n      intercept-means-swapped: x_mean - slope * y_mean\n      subtracted-before-multiplying: (y_mean - slope) * x_mean\n  fitted:\n    name: fitted value\n    show: \\hat y_i\n    is: intercept + slope * x\n    skill: prediction\n    idea: This is the height of the line at this row''s $x$.\n    mistakes:\n      intercept-left-out: slope * x\n      coefficients-swapped: slope + intercept * x\n  residual:\n    name: residual\n    show: y_i - \\hat y_i\n    is: y - fitted\n    skill: residuals\n    idea: How far is the point above the line? Below the line counts as negative.\n    mistakes:\n      residual-reversed: fitted - y\n      residual-from-mean: y - y_mean\n      bracket-lost: y - intercept + slope * x\n  residual2:\n    name: squared residual\n    show: (y_i - \\hat y_i)^2\n    is: residual^2\n    skill: residuals\n    idea: Multiply this row''s residual by itself, so that misses cannot cancel.\n    mistakes:\n      square-keeps-sign: residual * abs(residual)\n      doubled-not-squared: 2 * residual\n      raw-square: y^2\n  dy2:\n    name: squared deviation of y\n    show: (y_i - \\bar y)^2\n    is: dy^2\n    skill: sums-of-squares\n    idea: Multiply this row''s deviation of $y$ by itself. A square is never negative.\n    mistakes:\n      square-keeps-sign: dy * abs(dy)\n      doubled-not-squared: 2 * dy\n      raw-square: y^2\n  rss:\n    name: residual sum of squares\n    show: \\mathrm{RSS}\n    is: sum(residual2)\n    skill: residuals\n    idea: Add up the squared residuals. The total is what the line leaves unexplained.\n    mistakes:\n      absolute-not-squared: sum(abs(residual))\n      square-of-sum: sum(residual)^2\n  tss:\n    name: total sum of squares\n    show: \\mathrm{TSS}\n    is: sum(dy2)\n    skill: sums-of-squares\n    idea: Add up the squared deviations of $y$. The total is all that there is to explain.\n  r2:\n    name: R squared\n    show: R^2\n    is: 1 - rss / tss\n    skill: r-squared\n    idea: Find the share of the total that is left unexplained. The line accounts for the rest.\n    least: 0\n    most: 1\n    mistakes:\n      unexplained-share: rss / tss\n      r-for-r2: [sqrt(1 - rss / tss), -sqrt(1 - rss / tss)]\n  rmse:\n    name: root mean squared error\n    show: \\mathrm{RMSE}\n    is: sqrt(rss / count(y))\n    skill: rmse\n    idea: Read the name backwards. Take the squared errors, then their mean, then its root.\n    mistakes:\n      root-left-out: rss / count(y)\n      rmse-over-n-minus-2: sqrt(rss / (count(y) - 2))\n      rmse-not-averaged: sqrt(rss)\n\nmistakes:\n  sum-not-mean:\n    says: This is the total. A mean also divides by the number of values.\n    card: line/mean\n  mean-over-n-minus-1:\n    says: You divided by $n - 1$. That belongs to the sample variance, and a mean divides by $n$.\n    card: line/mean\n  median-for-mean:\n    says: This is the middle value, the median. The mean adds all the values and divides by $n$.\n    card: line/mean\n  deviation-reversed:\n    says: You took the value from the mean. A deviation is the value minus the mean.\n    card: line/deviation\n  deviation-absolute:\n    says: The minus sign was dropped. A value below its mean has a negative deviation.\n    card: line/deviation\n  other-mean:\n    says: You took away the other variable''s mean. Each column uses its own.\n    card: line/deviation\n  raw-product:\n    says: You multiplied $x$ by $y$. This column multiplies their deviations.\n    card: line/sums-of-squares\n  added-not-multiplied:\n    says: You added the two deviations. This column multiplies them.\n    card: line/sums-of-squares\n  square-keeps-sign:\n    says: The minus sign survived the squaring. A negative times a negative is positive.\n    card: line/sums-of-squares\n  doubled-not-squared:\n    says: You doubled the number. Squaring multiplies it by itself.\n    card: line/sums-of-squares\n  raw-square:\n    says: You squared the data value itself. Subtract first, and square what is left.\n    card: line/sums-of-squares\n  sum-ignores-signs:\n    says: You added the products as if all were positive. Negative ones count against the total.\n    card: line/sums-of-squares\n  sxy-made-positive:\n    says: The total lost its minus sign. $S_{xy}$ can be negative, and that is how a line comes to fall.\n    card: line/sums-of-squares\n  slope-inverted:\n    says: The fraction is upside down. $S_{xy}$ goes on top, and $S_{xx}$ below.\n    card: line/slope\n  x-on-y:\n    says: You divided by the spread of $y$, which fits $x$ from $y$. To predict $y$, divide by the spread of $x$.\n    card: line/slope\n  slope-from-means:\n    says: You divided one mean by the other. That is the slope of a line through the origin.\n    card: line/slope\n  slope-from-endpoints:\n    says: This joins the first point to the last. Least squares gives every point a say.\n    card: line/slope\n  slope-is-r:\n    says: This is the correlation, $r$, which has no units. The slope divides by $S_{xx}$ alone.\n    card: line/slope\n  slope-uncentred:\n    says: You used the raw $x$ and $y$. The sums must be of deviations from the means.\n    card: line/slope\n  mixed-divisors:\n    says: You divided the top by $n$ and the bottom by $n - 1$. Use the same for both, or neither.\n    card: line/slope\n  intercept-added:\n    says: You added $b_1 \\bar x$. Going back from $\\bar x$ to 0 takes it away, so mind the signs.\n    card: line/intercept\n  intercept-means-swapped:\n    says: The two means have changed places. Start from $\\bar y$, and let the slope multiply $\\bar x$.\n    card: line/intercept\n  subtracted-before-multiplying:\n    says: You subtracted before multiplying. Work out $b_1 \\bar x$ first.\n    card: line/intercept\n  intercept-left-out:\n    says: The intercept was left out. A prediction starts from it.\n    card: line/prediction\n  coefficients-swapped:\n    says: The slope and the intercept have changed places. It is the slope that multiplies $x$.\n    card: line/prediction\n  added-before-multiplying:\n    says: You added before multiplying. Only the slope multiplies $x$.\n    card: line/prediction\n  residual-reversed:\n    says: You took observed from predicted. A residual is observed minus predicted.\n    card: line/residual\n  residual-from-mean:\n    says: You measured from the mean. A residual is measured from the line.\n    card: line/residual\n  bracket-lost:\n    says: A bracket was lost. Subtract the whole of $b_0 + b_1 x$, and not just $b_0$.\n    card: line/residual\n  absolute-not-squared:\n    says: You added the sizes of the residuals. RSS adds their squares.\n    card: line/r-squared-formula\n  square-of-sum:\n    says: You added the residuals and then squared. Square each one first.\n    card: line/r-squared-formula\n  unexplained-share:\n    says: This is the share that is left unexplained. $R^2$ is the rest.\n    card: line/r-squared-formula\n  r-for-r2:\n    says: This is the correlation, $r$. It still has to be squared.\n    card: line/r-squared-formula\n  root-left-out:\n    says: This is the mean squared error. The root is still to be taken.\n    card: line/rmse\n  rmse-over-n-minus-2:\n    says: You divided by $n - 2$, as for the residual standard error. Here RMSE divides by $n$.\n    card: line/rmse\n  rmse-not-averaged:\n    says: You took the root of the total. Divide by $n$ first.\n    card: line/rmse\n\n# These cannot show on ordinary data: no line could rise, and no x could be evenly spaced.\nexempt: [sum-ignores-signs, sxy-made-positive, x_mean/median-for-mean]\n\n# For proofs.\nsymbols:\n  x: {show: x_i, column: yes}\n  y: {show: y_i, column: yes}\n  yhat: {show: \\hat y_i, column: yes}\n  xbar: {show: \\bar x}\n  ybar: {show: \\bar y}\n  b0: {show: b_0}\n  b1: {show: b_1}\n  Sxy: {show: ''S_{xy}''}\n  Sxx: {show: ''S_{xx}''}\n  RSS: {show: ''\\mathrm{RSS}''}\n  TSS: {show: ''\\mathrm{TSS}''}\n\nfacts:\n  means:\n    name: the means\n    says: {xbar: mean(x), ybar: mean(y)}\n  sums:\n    name: the sums\n    says:\n      Sxy: sum((x - xbar) * (y - ybar))\n      Sxx: sum((x - xbar)^2)\n  slope:\n    name: the slope''s formula\n    says: {b1: Sxy / Sxx}\n  intercept:\n    name: the intercept''s formula\n    says: {b0: ybar - b1 * xbar}\n  fitted:\n    name: the fitted values\n    says: {yhat: b0 + b1 * x}\n  squares:\n    name: RSS and TSS\n    says:\n      RSS: sum((y - yhat)^2)\n      TSS: sum((y - ybar)^2)\n"}');
INSERT INTO "revision" VALUES('debe700426b485ecf11558a56c19638a','line/fit-four-points','{"": "id: line/fit-four-points\nlevel: 2\ntitle: Fit a line to four points\nworksheet: least-squares\noriginal: {x: [0, 1, 2, 3], y: [1, 3, 4, 6], tilt: 1}\nvary:\n  tilt: pick(-2, -1, 1, 2)\n  x: sorted(distinct(0, 12, 4))\n  y: tidy(integer(12, 18) + tilt * (x - mean(x)) + noise(1.5, 4), 0.5)\nrequire:\n  - places(x_mean) <= 1 and places(1 / sxx) <= 2\n  - places(slope) <= 2 and slope * tilt > 0\n  - y >= 0\n  - rss > 0\nprompt: |\n  Fit the least-squares line $\\hat y = b_0 + b_1 x$ to these points. Here $\\bar x$ and $\\bar y$ are\n  the means, and $S_{xy}$ and $S_{xx}$ are the sums of the table''s last two columns.\nplot: {x: x, y: y, means: [x_mean, y_mean], rectangles: [dx, dy], line: [intercept, slope]}\nask: [x_mean, y_mean, table: [dx, dy, dxdy, dx2], sxy, sxx, slope, intercept]\nsolution: |\n  The line is $\\hat y = <<intercept>> + <<slope>>x$. The slope takes its sign from $S_{xy}$, since\n  $S_{xx}$ is a sum of squares: here the points <<if(slope > 0, \"rise\", \"fall\")>> from left to right.\n", "least-squares": "# The least-squares line by the deviation table, and how well it fits.\ngiven:\n  x: {show: x_i, name: x}\n  y: {show: y_i, name: y}\n\nsteps:\n  x_mean:\n    name: mean of x\n    show: \\bar x\n    is: mean(x)\n    skill: mean\n    idea: The mean is the balance point. Share the total equally among the rows.\n    mistakes:\n      sum-not-mean: sum(x)\n      mean-over-n-minus-1: sum(x) / (count(x) - 1)\n      median-for-mean: median(x)\n  y_mean:\n    name: mean of y\n    show: \\bar y\n    is: mean(y)\n    skill: mean\n    idea: The mean is the balance point. Share the total equally among the rows.\n    mistakes:\n      sum-not-mean: sum(y)\n      mean-over-n-minus-1: sum(y) / (count(y) - 1)\n      median-for-mean: median(y)\n  dx:\n    name: deviation of x\n    show: x_i - \\bar x\n    is: x - x_mean\n    skill: deviations\n    idea: How far is this $x$ from its mean? Below the mean counts as negative.\n    mistakes:\n      deviation-reversed: x_mean - x\n      deviation-absolute: abs(x - x_mean)\n      other-mean: x - y_mean\n  dy:\n    name: deviation of y\n    show: y_i - \\bar y\n    is: y - y_mean\n    skill: deviations\n    idea: How far is this $y$ from its mean? Below the mean counts as negative.\n    mistakes:\n      deviation-reversed: y_mean - y\n      deviation-absolute: abs(y - y_mean)\n      other-mean: y - x_mean\n  dxdy:\n    name: product of deviations\n    show: (x_i - \\bar x)(y_i - \\bar y)\n    is: dx * dy\n    skill: sums-of-squares\n    idea: Multiply this row''s two deviations. The product is positive when they have the same sign.\n    mistakes:\n      raw-product: x * y\n      added-not-multiplied: dx + dy\n  dx2:\n    name: squared deviation of x\n    show: (x_i - \\bar x)^2\n    is: dx^2\n    skill: sums-of-squares\n    idea: Multiply this row''s deviation of $x$ by itself. A square is never negative.\n    mistakes:\n      square-keeps-sign: dx * abs(dx)\n      doubled-not-squared: 2 * dx\n      raw-square: x^2\n  sxy:\n    name: sum of products\n    show: S_{xy}\n    is: sum(dxdy)\n    skill: sums-of-squares\n    idea: Add up the products, signs and all. The total says whether $x$ and $y$ rise together.\n    mistakes:\n      sum-ignores-signs: sum(abs(dxdy))\n      sxy-made-positive: abs(sum(dxdy))\n  sxx:\n    name: sum of squares of x\n    show: S_{xx}\n    is: sum(dx2)\n    skill: sums-of-squares\n    idea: Add up the squared deviations. The total measures how spread out $x$ is.\n  slope:\n    name: slope\n    show: b_1\n    is: sxy / sxx\n    skill: slope\n    idea: Compare how $x$ and $y$ move together with how much $x$ moves on its own.\n    mistakes:\n      slope-inverted: sxx / sxy\n      x-on-y: sxy / sum(dy^2)\n      slope-from-means: y_mean / x_mean\n      slope-from-endpoints: (last(y) - first(y)) / (last(x) - first(x))\n      slope-is-r: sxy / sqrt(sxx * sum(dy^2))\n      slope-uncentred: sum(x * y) / sum(x^2)\n      mixed-divisors: (sxy / count(x)) / (sxx / (count(x) - 1))\n  intercept:\n    name: intercept\n    show: b_0\n    is: y_mean - slope * x_mean\n    skill: intercept\n    idea: The line passes through the point of means. Slide along it from there back to $x = 0$.\n    mistakes:\n      intercept-added: y_mean + slope * x_mean\n      intercept-means-swapped: x_mean - slope * y_mean\n      subtracted-before-multiplying: (y_mean - slope) * x_mean\n  fitted:\n    name: fitted value\n    show: \\hat y_i\n    is: intercept + slope * x\n    skill: prediction\n    idea: This is the height of the line at this row''s $x$.\n    mistakes:\n      intercept-left-out: slope * x\n      coefficients-swapped: slope + intercept * x\n  residual:\n    name: residual\n    show: y_i - \\hat y_i\n    is: y - fitted\n    skill: residuals\n    idea: How far is the point above the line? Below the line counts as negative.\n    mistakes:\n      residual-reversed: fitted - y\n      residual-from-mean: y - y_mean\n      bracket-lost: y - intercept + slope * x\n  residual2:\n    name: squared residual\n    show: (y_i - \\hat y_i)^2\n    is: residual^2\n    skill: residuals\n    idea: Multiply this row''s residual by itself, so that misses cannot cancel.\n    mistakes:\n      square-keeps-sign: residual * abs(residual)\n      doubled-not-squared: 2 * residual\n      raw-square: y^2\n  dy2:\n    name: squared deviation of y\n    show: (y_i - \\bar y)^2\n    is: dy^2\n    skill: sums-of-squares\n    idea: Multiply this row''s deviation of $y$ by itself. A square is never negative.\n    mistakes:\n      square-keeps-sign: dy * abs(dy)\n      doubled-not-squared: 2 * dy\n      raw-square: y^2\n  rss:\n    name: residual sum of squares\n    show: \\mathrm{RSS}\n    is: sum(residual2)\n    skill: residuals\n    idea: Add up the squared residuals. The total is what the line leaves unexplained.\n    mistakes:\n      absolute-not-squared: sum(abs(residual))\n      square-of-sum: sum(residual)^2\n  tss:\n    name: total sum of squares\n    show: \\mathrm{TSS}\n    is: sum(dy2)\n    skill: sums-of-squares\n    idea: Add up the squared deviations of $y$. The total is all that there is to explain.\n  r2:\n    name: R squared\n    show: R^2\n    is: 1 - rss / tss\n    skill: r-squared\n    idea: Find the share of the total that is left unexplained. The line accounts for the rest.\n    least: 0\n    most: 1\n    mistakes:\n      unexplained-share: rss / tss\n      r-for-r2: [sqrt(1 - rss / tss), -sqrt(1 - rss / tss)]\n  rmse:\n    name: root mean squared error\n    show: \\mathrm{RMSE}\n    is: sqrt(rss / count(y))\n    skill: rmse\n    idea: Read the name backwards. Take the squared errors, then their mean, then its root.\n    mistakes:\n      root-left-out: rss / count(y)\n      rmse-over-n-minus-2: sqrt(rss / (count(y) - 2))\n      rmse-not-averaged: sqrt(rss)\n\nmistakes:\n  sum-not-mean:\n    says: This is the total. A mean also divides by the number of values.\n    card: line/mean\n  mean-over-n-minus-1:\n    says: You divided by $n - 1$. That belongs to the sample variance, and a mean divides by $n$.\n    card: line/mean\n  median-for-mean:\n    says: This is the middle value, the median. The mean adds all the values and divides by $n$.\n    card: line/mean\n  deviation-reversed:\n    says: You took the value from the mean. A deviation is the value minus the mean.\n    card: line/deviation\n  deviation-absolute:\n    says: The minus sign was dropped. A value below its mean has a negative deviation.\n    card: line/deviation\n  other-mean:\n    says: You took away the other variable''s mean. Each column uses its own.\n    card: line/deviation\n  raw-product:\n    says: You multiplied $x$ by $y$. This column multiplies their deviations.\n    card: line/sums-of-squares\n  added-not-multiplied:\n    says: You added the two deviations. This column multiplies them.\n    card: line/sums-of-squares\n  square-keeps-sign:\n    says: The minus sign survived the squaring. A negative times a negative is positive.\n    card: line/sums-of-squares\n  doubled-not-squared:\n    says: You doubled the number. Squaring multiplies it by itself.\n    card: line/sums-of-squares\n  raw-square:\n    says: You squared the data value itself. Subtract first, and square what is left.\n    card: line/sums-of-squares\n  sum-ignores-signs:\n    says: You added the products as if all were positive. Negative ones count against the total.\n    card: line/sums-of-squares\n  sxy-made-positive:\n    says: The total lost its minus sign. $S_{xy}$ can be negative, and that is how a line comes to fall.\n    card: line/sums-of-squares\n  slope-inverted:\n    says: The fraction is upside down. $S_{xy}$ goes on top, and $S_{xx}$ below.\n    card: line/slope\n  x-on-y:\n    says: You divided by the spread of $y$, which fits $x$ from $y$. To predict $y$, divide by the spread of $x$.\n    card: line/slope\n  slope-from-means:\n    says: You divided one mean by the other. That is the slope of a line through the origin.\n    card: line/slope\n  slope-from-endpoints:\n    says: This joins the first point to the last. Least squares gives every point a say.\n    card: line/slope\n  slope-is-r:\n    says: This is the correlation, $r$, which has no units. The slope divides by $S_{xx}$ alone.\n    card: line/slope\n  slope-uncentred:\n    says: You used the raw $x$ and $y$. The sums must be of deviations from the means.\n    card: line/slope\n  mixed-divisors:\n    says: You divided the top by $n$ and the bottom by $n - 1$. Use the same for both, or neither.\n    card: line/slope\n  intercept-added:\n    says: You added $b_1 \\bar x$. Going back from $\\bar x$ to 0 takes it away, so mind the signs.\n    card: line/intercept\n  intercept-means-swapped:\n    says: The two means have changed places. Start from $\\bar y$, and let the slope multiply $\\bar x$.\n    card: line/intercept\n  subtracted-before-multiplying:\n    says: You subtracted before multiplying. Work out $b_1 \\bar x$ first.\n    card: line/intercept\n  intercept-left-out:\n    says: The intercept was left out. A prediction starts from it.\n    card: line/prediction\n  coefficients-swapped:\n    says: The slope and the intercept have changed places. It is the slope that multiplies $x$.\n    card: line/prediction\n  added-before-multiplying:\n    says: You added before multiplying. Only the slope multiplies $x$.\n    card: line/prediction\n  residual-reversed:\n    says: You took observed from predicted. A residual is observed minus predicted.\n    card: line/residual\n  residual-from-mean:\n    says: You measured from the mean. A residual is measured from the line.\n    card: line/residual\n  bracket-lost:\n    says: A bracket was lost. Subtract the whole of $b_0 + b_1 x$, and not just $b_0$.\n    card: line/residual\n  absolute-not-squared:\n    says: You added the sizes of the residuals. RSS adds their squares.\n    card: line/r-squared-formula\n  square-of-sum:\n    says: You added the residuals and then squared. Square each one first.\n    card: line/r-squared-formula\n  unexplained-share:\n    says: This is the share that is left unexplained. $R^2$ is the rest.\n    card: line/r-squared-formula\n  r-for-r2:\n    says: This is the correlation, $r$. It still has to be squared.\n    card: line/r-squared-formula\n  root-left-out:\n    says: This is the mean squared error. The root is still to be taken.\n    card: line/rmse\n  rmse-over-n-minus-2:\n    says: You divided by $n - 2$, as for the residual standard error. Here RMSE divides by $n$.\n    card: line/rmse\n  rmse-not-averaged:\n    says: You took the root of the total. Divide by $n$ first.\n    card: line/rmse\n\n# These cannot show on ordinary data: no line could rise, and no x could be evenly spaced.\nexempt: [sum-ignores-signs, sxy-made-positive, x_mean/median-for-mean]\n\n# For proofs.\nsymbols:\n  x: {show: x_i, column: yes}\n  y: {show: y_i, column: yes}\n  yhat: {show: \\hat y_i, column: yes}\n  xbar: {show: \\bar x}\n  ybar: {show: \\bar y}\n  b0: {show: b_0}\n  b1: {show: b_1}\n  Sxy: {show: ''S_{xy}''}\n  Sxx: {show: ''S_{xx}''}\n  RSS: {show: ''\\mathrm{RSS}''}\n  TSS: {show: ''\\mathrm{TSS}''}\n\nfacts:\n  means:\n    name: the means\n    says: {xbar: mean(x), ybar: mean(y)}\n  sums:\n    name: the sums\n    says:\n      Sxy: sum((x - xbar) * (y - ybar))\n      Sxx: sum((x - xbar)^2)\n  slope:\n    name: the slope''s formula\n    says: {b1: Sxy / Sxx}\n  intercept:\n    name: the intercept''s formula\n    says: {b0: ybar - b1 * xbar}\n  fitted:\n    name: the fitted values\n    says: {yhat: b0 + b1 * x}\n  squares:\n    name: RSS and TSS\n    says:\n      RSS: sum((y - yhat)^2)\n      TSS: sum((y - ybar)^2)\n"}');
INSERT INTO "revision" VALUES('7b07afd98f336a454079b1765fbe8091','mine/doubling','{"": "id: mine/doubling\nlevel: 1\ntitle: Doubling\noriginal: {a: 21}\nvary: {a: ''integer(100, 900)''}\nsteps:\n  twice: 2 * a\nprompt: Double <<a>>.\nask: [twice]\n"}');
CREATE TABLE seat (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course INTEGER NOT NULL, 
	person INTEGER, 
	claim VARCHAR, 
	removed BOOLEAN NOT NULL, 
	name VARCHAR NOT NULL, 
	email VARCHAR NOT NULL, 
	number VARCHAR NOT NULL, 
	lms_id VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	section VARCHAR NOT NULL, 
	CONSTRAINT uq_seat_person_course UNIQUE (person, course), 
	CONSTRAINT fk_seat_course FOREIGN KEY(course) REFERENCES course (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seat_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE SET NULL, 
	CONSTRAINT uq_seat_claim UNIQUE (claim)
);
INSERT INTO "seat" VALUES(1,1,3,NULL,0,'Ada Lovelace','','','','','');
INSERT INTO "seat" VALUES(2,1,4,NULL,0,'Bo','','','','','');
INSERT INTO "seat" VALUES(3,2,5,NULL,0,'Cy','','','','','');
INSERT INTO "seat" VALUES(4,1,NULL,'YIGBo3ZOLWakacV0SfvYTmrzpwPU9g6Kgfy-GkfnqkI',0,'Di','','','4','','');
INSERT INTO "seat" VALUES(5,1,NULL,'OddqD0bAbn6-lJIGRCjAmyM9hc3irjiGO8_W79w5I3c',0,'Ed','','','5','','');
CREATE TABLE setting (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_setting PRIMARY KEY (name)
);
INSERT INTO "setting" VALUES('secret','c096f13315802b057e875ba30102cd9a11ef6f6cf0003898265abb1fa9ae3a9c');
CREATE TABLE skill (
	person INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	last DATE, 
	due DATE, 
	skill VARCHAR NOT NULL, 
	run INTEGER NOT NULL, 
	slips INTEGER NOT NULL, 
	CONSTRAINT pk_skill PRIMARY KEY (person, skill), 
	CONSTRAINT fk_skill_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "skill" VALUES(3,'',NULL,NULL,'mean',1,0);
INSERT INTO "skill" VALUES(3,'',NULL,NULL,'deviations',1,0);
INSERT INTO "skill" VALUES(3,'',NULL,NULL,'sums-of-squares',1,0);
INSERT INTO "skill" VALUES(3,'',NULL,NULL,'slope',1,0);
INSERT INTO "skill" VALUES(3,'',NULL,NULL,'intercept',1,0);
INSERT INTO "skill" VALUES(3,'',NULL,NULL,'prediction',0,1);
INSERT INTO "skill" VALUES(4,'',NULL,NULL,'mean',1,0);
INSERT INTO "skill" VALUES(4,'',NULL,NULL,'deviations',1,0);
INSERT INTO "skill" VALUES(4,'',NULL,NULL,'sums-of-squares',1,0);
INSERT INTO "skill" VALUES(4,'',NULL,NULL,'slope',0,1);
CREATE TABLE slip (
	id INTEGER NOT NULL, 
	person INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	skill VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	exercise VARCHAR NOT NULL, 
	mistake VARCHAR NOT NULL, task INTEGER, field VARCHAR, text VARCHAR, withheld BOOLEAN, 
	CONSTRAINT pk_slip PRIMARY KEY (id), 
	CONSTRAINT fk_slip_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_slip_attempt FOREIGN KEY(attempt) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "slip" VALUES(1,3,3,'prediction','2027-03-01 09:00:00.066000','line/predict','intercept-left-out',NULL,'prediction','15',0);
INSERT INTO "slip" VALUES(2,4,4,'slope','2027-03-01 09:00:00.079000','line/fit-four-points','slope-inverted',1,'slope','-50/79',0);
CREATE TABLE tally (
	id INTEGER NOT NULL, 
	subject VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tally PRIMARY KEY (id)
);
INSERT INTO "tally" VALUES(1,'d052097a09d4a842ecd13933924089f2b0a5ad06efbd170c7044fad58fedab81','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.002000');
INSERT INTO "tally" VALUES(2,'980097df9cb8a40896e2271b209d8ae95edbdb44ee274ac9e2f44eb43a0a05fe','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.002000');
INSERT INTO "tally" VALUES(3,'d052097a09d4a842ecd13933924089f2b0a5ad06efbd170c7044fad58fedab81','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.010000');
INSERT INTO "tally" VALUES(4,'980097df9cb8a40896e2271b209d8ae95edbdb44ee274ac9e2f44eb43a0a05fe','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.010000');
INSERT INTO "tally" VALUES(5,'d052097a09d4a842ecd13933924089f2b0a5ad06efbd170c7044fad58fedab81','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.018000');
INSERT INTO "tally" VALUES(6,'980097df9cb8a40896e2271b209d8ae95edbdb44ee274ac9e2f44eb43a0a05fe','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.018000');
INSERT INTO "tally" VALUES(7,'d052097a09d4a842ecd13933924089f2b0a5ad06efbd170c7044fad58fedab81','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.024000');
INSERT INTO "tally" VALUES(8,'980097df9cb8a40896e2271b209d8ae95edbdb44ee274ac9e2f44eb43a0a05fe','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.024000');
INSERT INTO "tally" VALUES(9,'d052097a09d4a842ecd13933924089f2b0a5ad06efbd170c7044fad58fedab81','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.030000');
INSERT INTO "tally" VALUES(10,'980097df9cb8a40896e2271b209d8ae95edbdb44ee274ac9e2f44eb43a0a05fe','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.030000');
INSERT INTO "tally" VALUES(11,'d1284b7b61ebaabcc1807dc8fa22cb9b4f279059760dad8de153ddfd663363e0','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.041000');
INSERT INTO "tally" VALUES(12,'d1284b7b61ebaabcc1807dc8fa22cb9b4f279059760dad8de153ddfd663363e0','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.051000');
INSERT INTO "tally" VALUES(13,'d76e08ca0e1ec9eebdc632bbcb18fb28ea47ef544540ac5def9d4e7e6a9e7234','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.063000');
INSERT INTO "tally" VALUES(14,'d1284b7b61ebaabcc1807dc8fa22cb9b4f279059760dad8de153ddfd663363e0','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.066000');
INSERT INTO "tally" VALUES(15,'2b7b27ff4c025612572838fe74b4591e61029435564d5c17d798259eadd3767d','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.069000');
INSERT INTO "tally" VALUES(16,'2b7b27ff4c025612572838fe74b4591e61029435564d5c17d798259eadd3767d','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.071000');
INSERT INTO "tally" VALUES(17,'1036ea5574a80ee7d943b10503c824a91e92932d1d9ec19d8737b640fad6241e','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','2027-03-01 09:00:00.079000');
CREATE TABLE task (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	assignment INTEGER NOT NULL, 
	exercise VARCHAR NOT NULL, 
	revision VARCHAR NOT NULL, 
	position INTEGER, 
	CONSTRAINT uq_task_assignment_exercise UNIQUE (assignment, exercise), 
	CONSTRAINT fk_task_assignment FOREIGN KEY(assignment) REFERENCES assignment (id) ON DELETE CASCADE, 
	CONSTRAINT fk_task_revision FOREIGN KEY(revision) REFERENCES revision (hash)
);
INSERT INTO "task" VALUES(1,1,'line/fit-four-points','debe700426b485ecf11558a56c19638a',0);
INSERT INTO "task" VALUES(2,1,'line/rescale-x','1cd5eee776ca13ba4ec195e7376c50b5',1);
CREATE TABLE teacher (
	person INTEGER NOT NULL, 
	course INTEGER NOT NULL, 
	CONSTRAINT pk_teacher PRIMARY KEY (person, course), 
	CONSTRAINT fk_teacher_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_course FOREIGN KEY(course) REFERENCES course (id) ON DELETE CASCADE
);
INSERT INTO "teacher" VALUES(1,1);
INSERT INTO "teacher" VALUES(2,2);
CREATE TABLE upload (
	id VARCHAR NOT NULL, 
	person INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	size INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_upload PRIMARY KEY (id), 
	CONSTRAINT fk_upload_person FOREIGN KEY(person) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "upload" VALUES('gytIaHZT3W0iHt8S',3,'Pasted data',15,'2027-03-01 09:00:00.063000');
CREATE TABLE written (
	attempt INTEGER NOT NULL, 
	part VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	comment VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	percent FLOAT, 
	CONSTRAINT pk_written PRIMARY KEY (attempt, part), 
	CONSTRAINT fk_written_attempt FOREIGN KEY(attempt) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "written" VALUES(1,'own-words','Mine','Say why.','2027-03-01 09:00:00.043000',75.0);
CREATE INDEX ix_login_person ON login (person);
CREATE INDEX ix_reset_person ON reset (person);
CREATE INDEX ix_event_attempt_request_key ON event (attempt, request_key);
CREATE INDEX ix_evidence_attempt ON evidence (attempt);
CREATE INDEX ix_evidence_person_skill_at ON evidence (person, skill, at);
CREATE INDEX ix_slip_attempt ON slip (attempt);
CREATE INDEX ix_slip_person_mistake ON slip (person, mistake);
CREATE INDEX ix_review_person_card ON review (person, card);
CREATE INDEX ix_upload_person ON upload (person);
CREATE INDEX ix_seat_course ON seat (course);
CREATE INDEX ix_assignment_course ON assignment (course);
CREATE INDEX ix_override_task ON override (task);
CREATE INDEX ix_override_seat ON override (seat);
CREATE INDEX ix_draft_author ON draft (author);
CREATE INDEX ix_attempt_overview ON attempt (person, touched, exercise, standing, task, first_error, tries);
CREATE INDEX ix_attempt_task_person ON attempt (task, person);
CREATE INDEX ix_tally_reason ON tally (reason);
CREATE INDEX ix_tally_at ON tally (at);
CREATE INDEX ix_tally_subject_at ON tally (subject, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('person',5);
INSERT INTO "sqlite_sequence" VALUES('course',2);
INSERT INTO "sqlite_sequence" VALUES('seat',5);
INSERT INTO "sqlite_sequence" VALUES('assignment',1);
INSERT INTO "sqlite_sequence" VALUES('task',2);
INSERT INTO "sqlite_sequence" VALUES('draft',1);
INSERT INTO "sqlite_sequence" VALUES('review',2);
COMMIT;
