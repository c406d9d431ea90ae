// Generated from viewer/ by `npm run build`. Do not edit.
/*! d3-array

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! d3-format

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
/*! fflate

MIT License

Copyright (c) 2026 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! three

The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
"use strict";var veridim=(()=>{var Ec=Object.defineProperty;var ng=Object.getOwnPropertyDescriptor;var ig=Object.getOwnPropertyNames;var rg=Object.prototype.hasOwnProperty;var sg=(i,t)=>{for(var e in t)Ec(i,e,{get:t[e],enumerable:!0})},og=(i,t,e,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of ig(t))!rg.call(i,r)&&r!==e&&Ec(i,r,{get:()=>t[r],enumerable:!(n=ng(t,r))||n.enumerable});return i};var ag=i=>og(Ec({},"__esModule",{value:!0}),i);var ew={};sg(ew,{render:()=>$m,start:()=>tw});var go=`.veridim{--ink: #1f2430;--soft: #5b6270;--line: #e1e3e8;--wash: #f6f7f9;--accent: #0b63a5;--tint: #e7f0f8;color:var(--ink);background:#fff;color-scheme:light;font:15px/1.5 Inter,system-ui,-apple-system,Segoe UI,Roboto,sans-serif;overflow-wrap:break-word}*{box-sizing:border-box}[hidden][hidden]{display:none}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}button,select,input,textarea{max-width:100%;padding:4px 10px;border:1px solid #c9cdd5;border-radius:6px;background:#fff;color:inherit;font:inherit}textarea{overflow:hidden;resize:none}button{cursor:pointer}button:hover{background:var(--wash)}button:disabled{opacity:.45;cursor:default}button[aria-pressed=true]{border-color:var(--accent);background:var(--tint);color:var(--accent)}.controls,.legend{display:flex;flex-wrap:wrap;align-items:center;gap:8px 16px;font-size:13px}.control,.entry,.ramp{display:inline-flex;align-items:center;gap:6px;max-width:100%}.control>span{flex:none;color:var(--soft)}.control>select{min-width:0;max-width:260px}.legend{gap:2px 14px}.legend select{padding-block:0}.legend em{color:var(--soft);font-style:normal}.entry{padding:1px 0;border:0;background:none;text-align:left}.swatch{display:inline-block;flex:none;width:10px;height:10px;border-radius:50%}.ramp{white-space:nowrap}.ramp .bar{width:160px;min-width:40px;height:10px;border-radius:2px}
`;function C(i,t={},...e){return Pt(Qu(document.createElement(i),t),e)}function At(i,t={},...e){return Pt(Qu(document.createElementNS("http://www.w3.org/2000/svg",i),t),e)}function Qu(i,t){for(let[e,n]of Object.entries(t))n===!1||n===null||n===void 0||i.setAttribute(e,n===!0?"":String(n));return i}function td(i){return Array.isArray(i)?i.flatMap(td):i?[i]:[]}function Pt(i,...t){return i.replaceChildren(...td(t)),i}function Jt(i,t,e={}){let n=C("button",{type:"button",...e},i);return n.addEventListener("click",t),n}function pi(i,t,e,n={}){let s=Jt(i,()=>{s.ariaPressed=String(s.ariaPressed!=="true"),e(s.ariaPressed==="true")},{"aria-pressed":String(t),...n});return s}function Qe(i,t,e){let n=C("select",{"aria-label":i},t.map((r,s)=>C("option",{value:s},r)));return n.addEventListener("change",()=>e(Number(n.value))),{select:n,element:C("label",{class:"control"},C("span",{},i),n)}}function ki(i){let t=i.cloneNode(!0),e=i.querySelectorAll("canvas");for(let[n,r]of t.querySelectorAll("canvas").entries())r.getContext("2d")?.drawImage(e[n],0,0);return t}function mi(i,{clientX:t,clientY:e}){let{left:n,top:r}=i.getBoundingClientRect();return[t-n,e-r]}function xo(i,t){let e=URL.createObjectURL(i);C("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}function vn(i,t){let e=i.getRootNode();(e instanceof ShadowRoot?e:document.head).append(C("style",{},t))}function ed(i){let t=i.getRootNode().querySelectorAll("style");return Array.from(t,({textContent:e})=>e).join("")}var Ve=Uint8Array,on=Uint16Array,Nc=Int32Array,vo=new Ve([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),_o=new Ve([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),Cc=new Ve([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),sd=function(i,t){for(var e=new on(31),n=0;n<31;++n)e[n]=t+=1<<i[n-1];for(var r=new Nc(e[30]),n=1;n<30;++n)for(var s=e[n];s<e[n+1];++s)r[s]=s-e[n]<<5|n;return{b:e,r}},od=sd(vo,2),ad=od.b,Pc=od.r;ad[28]=258,Pc[258]=28;var ld=sd(_o,0),cg=ld.b,nd=ld.r,Ic=new on(32768);for(ee=0;ee<32768;++ee)ei=(ee&43690)>>1|(ee&21845)<<1,ei=(ei&52428)>>2|(ei&13107)<<2,ei=(ei&61680)>>4|(ei&3855)<<4,Ic[ee]=((ei&65280)>>8|(ei&255)<<8)>>1;var ei,ee,kn=(function(i,t,e){for(var n=i.length,r=0,s=new on(t);r<n;++r)i[r]&&++s[i[r]-1];var o=new on(t);for(r=1;r<t;++r)o[r]=o[r-1]+s[r-1]<<1;var a;if(e){a=new on(1<<t);var l=15-t;for(r=0;r<n;++r)if(i[r])for(var c=r<<4|i[r],h=t-i[r],u=o[i[r]-1]++<<h,d=u|(1<<h)-1;u<=d;++u)a[Ic[u]>>l]=c}else for(a=new on(n),r=0;r<n;++r)i[r]&&(a[r]=Ic[o[i[r]-1]++]>>15-i[r]);return a}),gi=new Ve(288);for(ee=0;ee<144;++ee)gi[ee]=8;var ee;for(ee=144;ee<256;++ee)gi[ee]=9;var ee;for(ee=256;ee<280;++ee)gi[ee]=7;var ee;for(ee=280;ee<288;++ee)gi[ee]=8;var ee,us=new Ve(32);for(ee=0;ee<32;++ee)us[ee]=5;var ee,hg=kn(gi,9,0),ug=kn(gi,9,1),dg=kn(us,5,0),fg=kn(us,5,1),Tc=function(i){for(var t=i[0],e=1;e<i.length;++e)i[e]>t&&(t=i[e]);return t},Tn=function(i,t,e){var n=t/8|0;return(i[n]|i[n+1]<<8)>>(t&7)&e},Ac=function(i,t){var e=t/8|0;return(i[e]|i[e+1]<<8|i[e+2]<<16)>>(t&7)},Dc=function(i){return(i+7)/8|0},cd=function(i,t,e){return(t==null||t<0)&&(t=0),(e==null||e>i.length)&&(e=i.length),new Ve(i.subarray(t,e))};var pg=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no stream handler",,"no callback","invalid UTF-8 data","invalid extra field","date not in range 1980-2099","filename too long","stream finishing","invalid zip data","comment too long"],An=function(i,t,e){var n=new Error(t||pg[i]);if(n.code=i,Error.captureStackTrace&&Error.captureStackTrace(n,An),!e)throw n;return n},hd=function(i,t,e,n){var r=i.length,s=n?n.length:0,o=r*8,a=!e,l=t.i,c=a||l!=2,h=t.f||0,u=t.p||0,d=t.b||0,p=t.l,g=t.d,v=t.m,f=t.n;if(!r||h&&!p)return a?new Ve(0):e.subarray(0,t.b||0);a&&(e=new Ve(r*3));var m=function(Rt){var Zt=e.length;if(Rt>Zt){var re=new Ve(Math.max(Zt*2,Rt));re.set(e),e=re}};do{if(!p){h=Tn(i,u,1);var _=Tn(i,u+1,3);if(u+=3,_)if(_==1)p=ug,g=fg,v=9,f=5;else if(_==2){var y=Tn(i,u,31)+257,x=Tn(i,u+10,15)+4,S=y+Tn(i,u+5,31)+1;u+=14;for(var P=new Ve(S),A=new Ve(19),U=0;U<x;++U)A[Cc[U]]=Tn(i,u+U*3,7);u+=x*3;for(var L=Tc(A),N=(1<<L)-1,F=kn(A,L,1),U=0;U<S;){var z=F[Tn(i,u,N)];u+=z&15;var E=z>>4;if(E<16)P[U++]=E;else{var X=0,k=0;for(E==16?(k=3+Tn(i,u,3),u+=2,X=P[U-1]):E==17?(k=3+Tn(i,u,7),u+=3):E==18&&(k=11+Tn(i,u,127),u+=7);k--;)P[U++]=X}}var $=P.subarray(0,y),W=P.subarray(y);v=Tc($),f=Tc(W),p=kn($,v,1),g=kn(W,f,1)}else An(1);else{var E=Dc(u)+4,w=i[E-4]|i[E-3]<<8,T=E+w;if(T>r){l&&An(0);break}c&&m(d+w),e.set(i.subarray(E,Math.min(T,E+e.length-d)),d),t.b=d+=w,t.p=u=T*8,t.f=h;continue}if(u>o){l&&An(0);break}}c&&m(d+131072);for(var J=(1<<v)-1,st=(1<<f)-1,xt=u;;xt=u){var X=p[Ac(i,u)&J],It=X>>4;if(u+=X&15,u>o){l&&An(0);break}if(X||An(2),It<256)e[d++]=It;else if(It==256){xt=u,p=null;break}else{var Y=It-254;if(It>264){var U=It-257,it=vo[U];Y=Tn(i,u,(1<<it)-1)+ad[U],u+=it}var vt=g[Ac(i,u)&st],Tt=vt>>4;vt||An(3),u+=vt&15;var W=cg[Tt];if(Tt>3){var it=_o[Tt];W+=Ac(i,u)&(1<<it)-1,u+=it}if(u>o){l&&An(0);break}c&&m(d+131072);var lt=d+Y;if(d<W){var Ot=s-W,he=Math.min(W,lt);for(Ot+d<0&&An(3);d<he;++d)e[d]=n[Ot+d]}for(;d<lt;++d)e[d]=e[d-W]}}t.l=p,t.p=xt,t.b=d,t.f=h,p&&(h=1,t.m=v,t.d=g,t.n=f)}while(!h&&(c||d<e.length));return d!=e.length&&a?cd(e,0,d):e.subarray(0,d)},ni=function(i,t,e){e<<=t&7;var n=t/8|0;i[n]|=e,i[n+1]|=e>>8},cs=function(i,t,e){e<<=t&7;var n=t/8|0;i[n]|=e,i[n+1]|=e>>8,i[n+2]|=e>>16},Rc=function(i,t){for(var e=[],n=0;n<i.length;++n)i[n]&&e.push({s:n,f:i[n]});var r=e.length,s=e.slice();if(r<=1){var o=r&&e[0].s,a=new Ve(o+1);return a[o]=1,{t:a,l:1}}e.sort(function(y,x){return y.f-x.f}),e.push({s:-1,f:25001});var l=e[0],c=e[1],h=0,u=1,d=2;for(e[0]={s:-1,f:l.f+c.f,l,r:c};u!=r-1;)l=e[e[h].f<e[d].f?h++:d++],c=e[h!=u&&e[h].f<e[d].f?h++:d++],e[u++]={s:-1,f:l.f+c.f,l,r:c};for(var p=s[0].s,n=1;n<r;++n)s[n].s>p&&(p=s[n].s);var g=new on(p+1),v=Lc(e[u-1],g,0);if(v>t){var n=0,f=0,m=v-t,_=1<<m;for(s.sort(function(x,S){return g[S.s]-g[x.s]||x.f-S.f});n<r;++n){var E=s[n].s;if(g[E]>t)f+=_-(1<<v-g[E]),g[E]=t;else break}for(f>>=m;f>0;){var w=s[n].s;g[w]<t?f-=1<<t-g[w]++-1:++n}for(;n>=0&&f;--n){var T=s[n].s;g[T]==t&&(--g[T],++f)}v=t}return{t:new Ve(g),l:v}},Lc=function(i,t,e){return i.s==-1?Math.max(Lc(i.l,t,e+1),Lc(i.r,t,e+1)):t[i.s]=e},id=function(i){for(var t=i.length;t&&!i[--t];);for(var e=new on(++t),n=0,r=i[0],s=1,o=function(l){e[n++]=l},a=1;a<=t;++a)if(i[a]==r&&a!=t)++s;else{if(!r&&s>2){for(;s>138;s-=138)o(32754);s>2&&(o(s>10?s-11<<5|28690:s-3<<5|12305),s=0)}else if(s>3){for(o(r),--s;s>6;s-=6)o(8304);s>2&&(o(s-3<<5|8208),s=0)}for(;s--;)o(r);s=1,r=i[a]}return{c:e.subarray(0,n),n:t}},hs=function(i,t){for(var e=0,n=0;n<t.length;++n)e+=i[n]*t[n];return e},ud=function(i,t,e){var n=e.length,r=Dc(t+2);i[r]=n,i[r+1]=n>>8,i[r+2]=i[r]^255,i[r+3]=i[r+1]^255;for(var s=0;s<n;++s)i[r+s+4]=e[s];return(r+4+n)*8},rd=function(i,t,e,n,r,s,o,a,l,c,h){ni(t,h++,e),++r[256];for(var u=Rc(r,15),d=u.t,p=u.l,g=Rc(s,15),v=g.t,f=g.l,m=id(d),_=m.c,E=m.n,w=id(v),T=w.c,y=w.n,x=new on(19),S=0;S<_.length;++S)++x[_[S]&31];for(var S=0;S<T.length;++S)++x[T[S]&31];for(var P=Rc(x,7),A=P.t,U=P.l,L=19;L>4&&!A[Cc[L-1]];--L);var N=c+5<<3,F=hs(r,gi)+hs(s,us)+o,z=hs(r,d)+hs(s,v)+o+14+3*L+hs(x,A)+2*x[16]+3*x[17]+7*x[18];if(l>=0&&N<=F&&N<=z)return ud(t,h,i.subarray(l,l+c));var X,k,$,W;if(ni(t,h,1+(z<F)),h+=2,z<F){X=kn(d,p,0),k=d,$=kn(v,f,0),W=v;var J=kn(A,U,0);ni(t,h,E-257),ni(t,h+5,y-1),ni(t,h+10,L-4),h+=14;for(var S=0;S<L;++S)ni(t,h+3*S,A[Cc[S]]);h+=3*L;for(var st=[_,T],xt=0;xt<2;++xt)for(var It=st[xt],S=0;S<It.length;++S){var Y=It[S]&31;ni(t,h,J[Y]),h+=A[Y],Y>15&&(ni(t,h,It[S]>>5&127),h+=It[S]>>12)}}else X=hg,k=gi,$=dg,W=us;for(var S=0;S<a;++S){var it=n[S];if(it>255){var Y=it>>18&31;cs(t,h,X[Y+257]),h+=k[Y+257],Y>7&&(ni(t,h,it>>23&31),h+=vo[Y]);var vt=it&31;cs(t,h,$[vt]),h+=W[vt],vt>3&&(cs(t,h,it>>5&8191),h+=_o[vt])}else cs(t,h,X[it]),h+=k[it]}return cs(t,h,X[256]),h+k[256]},mg=new Nc([65540,131080,131088,131104,262176,1048704,1048832,2114560,2117632]),gg=new Ve(0),xg=function(i,t,e,n,r,s){var o=s.z==null?i.length:s.z,a=new Ve(n+o+5*(1+Math.ceil(o/7e3))+r),l=a.subarray(n,a.length-r),c=s.l,h=(s.r||0)&7,u=s.w||0;if(t){h&&(l[0]=s.r>>3);for(var d=mg[t-1],p=d>>13,g=d&8191,v=(1<<e)-1,f=s.p||new on(32768),m=s.h||new on(v+1),_=Math.ceil(e/3),E=2*_,w=function(ye){return(i[ye]^i[ye+1]<<_^i[ye+2]<<E)&v},T=new Nc(25e3),y=new on(288),x=new on(32),S=0,P=0,A=s.i||0,U=0,L=u;A+2<o;++A){var N=w(A),F=A&32767,z=m[N];if(f[F]=z,m[N]=F,u<=A){var X=o-A;if((S>7e3||U>24576)&&(X>423||!c)){h=rd(i,l,0,T,y,x,P,U,L,A-L,h),U=S=P=0,L=A;for(var k=0;k<286;++k)y[k]=0;for(var k=0;k<30;++k)x[k]=0}var $=2,W=0,J=g,st=F-z&32767;if(X>2&&N==w(A-st))for(var xt=Math.min(p,X)-1,It=Math.min(32767,A),Y=Math.min(258,X);st<=It&&--J&&F!=z;){if(i[A+$]==i[A+$-st]){for(var it=0;it<Y&&i[A+it]==i[A+it-st];++it);if(it>$){if($=it,W=st,it>xt)break;for(var vt=Math.min(st,it-2),Tt=0,k=0;k<vt;++k){var lt=A-st+k&32767,Ot=f[lt],he=lt-Ot&32767;he>Tt&&(Tt=he,z=lt)}}}F=z,z=f[F],st+=F-z&32767}if(W){T[U++]=268435456|Pc[$]<<18|nd[W];var Rt=Pc[$]&31,Zt=nd[W]&31;P+=vo[Rt]+_o[Zt],++y[257+Rt],++x[Zt],u=A+$,++S}else T[U++]=i[A],++y[i[A]]}}for(A=Math.max(A,u);A<o;++A)T[U++]=i[A],++y[i[A]];h=rd(i,l,c,T,y,x,P,U,L,A-L,h),c||(s.r=h&7|l[h/8|0]<<3,h-=7,s.h=m,s.p=f,s.i=A)}else{for(var re=Math.max(o,u+c),A=u;A<re;A+=65535){var Vt=A+65535;Vt>=o&&(l[h/8|0]=c,Vt=o),h=ud(l,h+1,i.subarray(A,Vt))}s.i=o}return cd(a,0,n+Dc(h)+r)};var vg=function(i,t,e,n,r){if(!r&&(r={l:1},t.dictionary)){var s=t.dictionary.subarray(-32768),o=new Ve(s.length+i.length);o.set(s),o.set(i,s.length),i=o,r.w=s.length}return xg(i,t.level==null?6:t.level,t.mem==null?r.l?Math.ceil(Math.max(8,Math.min(13,Math.log(i.length)))*1.5):20:12+t.mem,e,n,r)};var _g=function(i,t){return((i[0]&15)!=8||i[0]>>4>7||(i[0]<<8|i[1])%31)&&An(6,"invalid zlib data"),(i[1]>>5&1)==+!t&&An(6,"invalid zlib data: "+(i[1]&32?"need":"unexpected")+" dictionary"),(i[1]>>3&4)+2};function dd(i,t){return vg(i,t||{},0,0)}function fd(i,t){return hd(i,{i:2},t&&t.out,t&&t.dictionary)}function pd(i,t){return hd(i.subarray(_g(i,t&&t.dictionary),-4),{i:2},t&&t.out,t&&t.dictionary)}var yg=typeof TextDecoder<"u"&&new TextDecoder,bg=0;try{yg.decode(gg,{stream:!0}),bg=1}catch{}var Mg={uint8:Uint8Array,int32:Int32Array,float32:Float32Array,float64:Float64Array},Uc=new WeakMap;function we(i){if(!Uc.has(i)){let t=Mg[i.type],e=new Uint8Array(i.length*t.BYTES_PER_ELEMENT),n=pd(ds(i.data),{out:new Uint8Array(e.length)});Sg(n,e,t.BYTES_PER_ELEMENT),Uc.set(i,new t(e.buffer))}return Uc.get(i)}var md=new WeakMap;function gd(i){if(!("step"in i))return we(i);let{step:t,start:e}=i,n=md.get(i)??Float64Array.from(we(i),r=>r?(r+e)*t:Number.NaN);return md.set(i,n),n}function Sg(i,t,e){let n=0;for(let r=0;r<e;r++)for(let s=r;s<t.length;s+=e)t[s]=i[n++]}function xd(i){return btoa(Array.from(i,t=>String.fromCharCode(t)).join(""))}function ds(i){let t=atob(i),e=new Uint8Array(t.length);for(let n=0;n<e.length;n++)e[n]=t.charCodeAt(n);return e}var yo=class i{constructor(t,e,n){this.image=t;this.cell=e;this.columns=n}image;cell;columns;static async load({jpeg:t,cell:e,columns:n}){let r=await createImageBitmap(new Blob([ds(t)],{type:"image/jpeg"}));return new i(r,e,n)}get rows(){return this.image.height/this.cell}draw(t,e,n,r,s){let{cell:o,columns:a}=this,[l,c]=[e%a*o,Math.floor(e/a)*o];t.drawImage(this.image,l,c,o,o,n,r,s,s)}picture(t){let e=Object.assign(document.createElement("canvas"),{width:this.cell,height:this.cell}),n=e.getContext("2d");return n&&this.draw(n,t,0,0,this.cell),e}};function wg(i){return Math.abs(i=Math.round(i))>=1e21?i.toLocaleString("en").replace(/,/g,""):i.toString(10)}function Mo(i,t){if(!isFinite(i)||i===0)return null;var e=(i=t?i.toExponential(t-1):i.toExponential()).indexOf("e"),n=i.slice(0,e);return[n.length>1?n[0]+n.slice(2):n,+i.slice(e+1)]}function Eg(i){return i=Mo(Math.abs(i)),i?i[1]:NaN}function Tg(i,t){return function(e,n){for(var r=e.length,s=[],o=0,a=i[0],l=0;r>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),s.push(e.substring(r-=a,r+a)),!((l+=a+1)>n));)a=i[o=(o+1)%i.length];return s.reverse().join(t)}}function Ag(i){return function(t){return t.replace(/[0-9]/g,function(e){return i[+e]})}}var Rg=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Oc(i){if(!(t=Rg.exec(i)))throw new Error("invalid format: "+i);var t;return new Fc({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}Oc.prototype=Fc.prototype;function Fc(i){this.fill=i.fill===void 0?" ":i.fill+"",this.align=i.align===void 0?">":i.align+"",this.sign=i.sign===void 0?"-":i.sign+"",this.symbol=i.symbol===void 0?"":i.symbol+"",this.zero=!!i.zero,this.width=i.width===void 0?void 0:+i.width,this.comma=!!i.comma,this.precision=i.precision===void 0?void 0:+i.precision,this.trim=!!i.trim,this.type=i.type===void 0?"":i.type+""}Fc.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Cg(i){t:for(var t=i.length,e=1,n=-1,r;e<t;++e)switch(i[e]){case".":n=r=e;break;case"0":n===0&&(n=e),r=e;break;default:if(!+i[e])break t;n>0&&(n=0);break}return n>0?i.slice(0,n)+i.slice(r+1):i}var So;function Pg(i,t){var e=Mo(i,t);if(!e)return So=void 0,i.toPrecision(t);var n=e[0],r=e[1],s=r-(So=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,o=n.length;return s===o?n:s>o?n+new Array(s-o+1).join("0"):s>0?n.slice(0,s)+"."+n.slice(s):"0."+new Array(1-s).join("0")+Mo(i,Math.max(0,t+s-1))[0]}function vd(i,t){var e=Mo(i,t);if(!e)return i+"";var n=e[0],r=e[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var _d={"%":(i,t)=>(i*100).toFixed(t),b:i=>Math.round(i).toString(2),c:i=>i+"",d:wg,e:(i,t)=>i.toExponential(t),f:(i,t)=>i.toFixed(t),g:(i,t)=>i.toPrecision(t),o:i=>Math.round(i).toString(8),p:(i,t)=>vd(i*100,t),r:vd,s:Pg,X:i=>Math.round(i).toString(16).toUpperCase(),x:i=>Math.round(i).toString(16)};function yd(i){return i}var bd=Array.prototype.map,Md=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Ig(i){var t=i.grouping===void 0||i.thousands===void 0?yd:Tg(bd.call(i.grouping,Number),i.thousands+""),e=i.currency===void 0?"":i.currency[0]+"",n=i.currency===void 0?"":i.currency[1]+"",r=i.decimal===void 0?".":i.decimal+"",s=i.numerals===void 0?yd:Ag(bd.call(i.numerals,String)),o=i.percent===void 0?"%":i.percent+"",a=i.minus===void 0?"\u2212":i.minus+"",l=i.nan===void 0?"NaN":i.nan+"";function c(u,d){u=Oc(u);var p=u.fill,g=u.align,v=u.sign,f=u.symbol,m=u.zero,_=u.width,E=u.comma,w=u.precision,T=u.trim,y=u.type;y==="n"?(E=!0,y="g"):_d[y]||(w===void 0&&(w=12),T=!0,y="g"),(m||p==="0"&&g==="=")&&(m=!0,p="0",g="=");var x=(d&&d.prefix!==void 0?d.prefix:"")+(f==="$"?e:f==="#"&&/[boxX]/.test(y)?"0"+y.toLowerCase():""),S=(f==="$"?n:/[%p]/.test(y)?o:"")+(d&&d.suffix!==void 0?d.suffix:""),P=_d[y],A=/[defgprs%]/.test(y);w=w===void 0?6:/[gprs]/.test(y)?Math.max(1,Math.min(21,w)):Math.max(0,Math.min(20,w));function U(L){var N=x,F=S,z,X,k;if(y==="c")F=P(L)+F,L="";else{L=+L;var $=L<0||1/L<0;if(L=isNaN(L)?l:P(Math.abs(L),w),T&&(L=Cg(L)),$&&+L==0&&v!=="+"&&($=!1),N=($?v==="("?v:a:v==="-"||v==="("?"":v)+N,F=(y==="s"&&!isNaN(L)&&So!==void 0?Md[8+So/3]:"")+F+($&&v==="("?")":""),A){for(z=-1,X=L.length;++z<X;)if(k=L.charCodeAt(z),48>k||k>57){F=(k===46?r+L.slice(z+1):L.slice(z))+F,L=L.slice(0,z);break}}}E&&!m&&(L=t(L,1/0));var W=N.length+L.length+F.length,J=W<_?new Array(_-W+1).join(p):"";switch(E&&m&&(L=t(J+L,J.length?_-F.length:1/0),J=""),g){case"<":L=N+L+F+J;break;case"=":L=N+J+L+F;break;case"^":L=J.slice(0,W=J.length>>1)+N+L+F+J.slice(W);break;default:L=J+N+L+F;break}return s(L)}return U.toString=function(){return u+""},U}function h(u,d){var p=Math.max(-8,Math.min(8,Math.floor(Eg(d)/3)))*3,g=Math.pow(10,-p),v=c((u=Oc(u),u.type="f",u),{suffix:Md[8+p/3]});return function(f){return v(g*f)}}return{format:c,formatPrefix:h}}var bo,zi,Lg;Ng({thousands:",",grouping:[3],currency:["$",""]});function Ng(i){return bo=Ig(i),zi=bo.format,Lg=bo.formatPrefix,bo}var _e=zi(",d"),wo={higher:"\u2191",lower:"\u2193",zero:"\u21920"},Dg=/\b(rnx|auc|lcmc|mrre|kl|l1|ca|ami|nmi|dbscan)\b/g,Ug=zi(".3~e");function Qt(i,t=3){if(i===null||Number.isNaN(i))return"\u2013";let e=Math.abs(i);return e!==0&&(e<1e-4||e>=1e15)?Ug(i):zi(e>=10**t?",.0f":`.${t}~r`)(i)}function Pe(i,t){return`${_e(i)} ${t}${i===1?"":"s"}`}function ce(i){return i.replace(/^[^(]*/,t=>t.replaceAll("_"," ").replace("neighbor","neighbour").replace(Dg,e=>e.toUpperCase()))}function Ge({group:i,label:t}){return i==="errors"?ce(t):t}function Sd(i,t,e){let[n,r,s]=i.subarray(3*t,3*t+3),o=[],a=e?Number.POSITIVE_INFINITY:0;for(let l=0,c=0;c<i.length;l++,c+=3){let h=(i[c]-n)**2+(i[c+1]-r)**2+(i[c+2]-s)**2;h>=a||l===t||(o.splice(o.findLastIndex(u=>u.distance<=h)+1,0,{other:l,distance:h}),o.length>e&&o.pop(),o.length===e&&(a=o[e-1].distance))}return o.map(({other:l})=>l)}var zn=["kept","missing","false"],xi={kept:"#1f2430",missing:"#0072b2",false:"#d55e00"};function or(i){let t=Number.parseInt(i.slice(1),16);return[t>>16,t>>8&255,t&255]}function Og(i,t){let e=t*(i.length-1),n=Math.min(Math.floor(e),i.length-2),[r,s]=[or(i[n]),or(i[n+1])];return r.map((o,a)=>Math.round(o+(s[a]-o)*(e-n)))}function Fg(i){return i.kind==="classes"?i.colors.map(or):Array.from({length:256},(t,e)=>Og(i.colors,e/255))}function Bg(i,t){if(i.kind==="classes")return t;let e=Math.floor((t-i.low)/(i.high-i.low)*256);return Math.max(0,Math.min(255,e))}function Eo(i,t,e){let n=[...Fg(i),or(e)].flatMap(o=>[...o,255]),r=new Uint32Array(Uint8Array.from(n).buffer),s=new Uint32Array(t.length);for(let o=0;o<t.length;o++)s[o]=r[Number.isNaN(t[o])?r.length-1:Bg(i,t[o])];return new Uint8Array(s.buffer)}var To=class{constructor(t){this.state=t}state;listeners=new Set;set(t){let e=this.state,n={...e,...t};this.state=n;for(let{keys:r,react:s}of[...this.listeners])r.some(o=>e[o]!==n[o])&&s(this.state)}select(t){this.set({selection:Uint32Array.from(new Set(t)).sort()})}watch(t,e){let n={keys:t,react:e};return this.listeners.add(n),e(this.state),()=>this.listeners.delete(n)}};var kg=6,ar=class{constructor(t){this.payload=t;let e=t.verdict.flatMap(({best:r})=>r)[0],n=t.embeddings.findIndex(({name:r})=>r===e);this.store=new To({selection:new Uint32Array,hover:null,embedding:Math.max(0,n),coloring:0,measure:t.firstMeasure,thumbnails:t.thumbnails!==null})}payload;store;decodedPositions=[];rankings=[];loadingAtlas;positions(t){if(!this.decodedPositions[t]){let{coordinates:e,dims:n}=this.payload.embeddings[t],[r,s]=[we(e),Math.min(n,3)],o=new Float32Array(3*this.payload.count);for(let a=0;a<s;a++)for(let l=0;l<this.payload.count;l++)o[3*l+a]=r[s*l+a];this.decodedPositions[t]=o}return this.decodedPositions[t]}values(t,e){let{colorings:n,values:r,count:s}=this.payload,o=n[t].values[e];return o===null?new Float32Array(s).fill(Number.NaN):gd(r[o])}colors(t,e){let{colorings:n,missingColor:r}=this.payload;return Eo(n[t].scale,this.values(t,e),r)}selectClass(t,e){let n=this.values(t,this.store.state.embedding);this.store.select([...n.keys()].filter(r=>n[r]===e))}row(t){return this.payload.rows?we(this.payload.rows)[t]:t}id(t){return this.payload.ids?.[t]??String(this.row(t))}pointName(t){return this.payload.ids?this.id(t):`Row ${this.row(t)}`}valueText(t,e,n){let{scale:r,missing:s,group:o,values:a}=this.payload.colorings[t],l=this.values(t,e)[n];if(Number.isNaN(l))return s??"\u2013";if(r.kind==="classes")return r.names[l];let c=this.payload.values[a[e]??0];return("step"in c&&!c.exact?"\u2248":"")+Qt(l,o==="errors"?3:6)}identity(t){let{labels:e,shown:n}=this.payload,r=[...e===null?[]:[{coloring:e}],...n].map(s=>"texts"in s?[s.label,s.texts[t]]:this.fact(s.coloring,0,t));return[...new Map(r)]}facts(t,e){let n=[0,this.store.state.coloring].map(o=>this.fact(o,e,t)),r=[...new Map([...this.identity(t),...n])],{neighbors:s}=this.payload.embeddings[e];return s&&r.push(["neighbours kept",`${we(s.kept)[t]} of ${s.k}`]),r}fact(t,e,n){return[Ge(this.payload.colorings[t]),this.valueText(t,e,n)]}get errors(){let{colorings:t}=this.payload;return[...t.keys()].slice(0,kg).filter(e=>t[e].group==="errors")}byDistortion(t){if(!this.rankings[t]){let e=this.values(0,t).map(r=>Number.isNaN(r)?-1:r),n=Uint32Array.from(e.keys());this.rankings[t]=n.sort((r,s)=>e[s]-e[r]||r-s)}return this.rankings[t]}lit(t){let{selection:e}=this.store.state,n=e.length===1?this.neighbors(e[0],t):null;return{points:n?Uint32Array.of(...e,...n.missing,...n.false,...n.kept):e,near:n}}neighbors(t,e){let{neighbors:n}=this.payload.embeddings[e];if(!n)return null;let{k:r}=n,s=l=>[...l.subarray(r*t,r*(t+1))].filter(c=>c>=0),o=s(we(this.payload.trueNeighbors[n.truth])),a=n.shown?s(we(n.shown)):Sd(this.positions(e),t,we(n.onPage)[t]);return{kept:o.filter(l=>a.includes(l)),missing:o.filter(l=>!a.includes(l)),false:a.filter(l=>!o.includes(l)),keptCount:we(n.kept)[t],k:r}}atlas(){let{thumbnails:t}=this.payload;return this.loadingAtlas??=t?yo.load(t):Promise.resolve(null),this.loadingAtlas}};var Ti={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},Ai={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},rf=0,ph=1,sf=2;var Hs=1,of=2,Nr=3,Ri=0,je=1,Yn=2,Ki=0,Dr=1,mh=2,gh=3,xh=4,af=5;var Ji=100,lf=101,cf=102,hf=103,uf=104,df=200,ff=201,pf=202,mf=203,vh=204,_h=205,gf=206,xf=207,vf=208,_f=209,yf=210,bf=211,Mf=212,Sf=213,wf=214,ra=0,sa=1,oa=2,Mr=3,aa=4,la=5,ca=6,ha=7,yh=0,Ef=1,Tf=2,$n=0,bh=1,Mh=2,Sh=3,wh=4,Eh=5,Th=6,Ah=7;var Rh=300,ui=301,Ci=302,Ws=303,Xs=304,ua=1e3,Hn=1001,da=1002,fe=1003,Fa=1004;var Ch=1005;var Je=1006,Ba=1007;var ji=1008;var fn=1009,Ph=1010,Ih=1011,Ur=1012,ka=1013,Nn=1014,Mn=1015,Dn=1016,za=1017,Va=1018,Qi=1020,Lh=35902,Nh=35899,Dh=1021,Uh=1022,Un=1023,Xn=1026,Zn=1027,Oh=1028,Ga=1029,Pi=1030,Ha=1031;var Wa=1033,qs=33776,Ys=33777,$s=33778,Zs=33779,Xa=35840,qa=35841,Ya=35842,$a=35843,Za=36196,Ka=37492,Ja=37496,ja=37488,Qa=37489,Ks=37490,tl=37491,el=37808,nl=37809,il=37810,rl=37811,sl=37812,ol=37813,al=37814,ll=37815,cl=37816,hl=37817,ul=37818,dl=37819,fl=37820,pl=37821,ml=36492,gl=36494,xl=36495,vl=36283,_l=36284,Js=36285,yl=36286;var ys=2300,fa=2301,na=2302,oh=2303,ah=2400,lh=2401,ch=2402;var Af=3200;var Fh=0,Rf=1,di="",Ze="srgb",bs="srgb-linear",Ms="linear",ie="srgb";var ia=7680;var Cf=519,Pf=512,If=513,Lf=514,Bh=515,Nf=516,Df=517,kh=518,zh=519,Uf=35044;var Vh="300 es",yn=2e3,Ss=2001;function zg(i){for(let t=i.length-1;t>=0;--t)if(i[t]>=65535)return!0;return!1}var Vg={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Vg.Float16Array=Float16Array);function Gg(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function ws(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function Of(){let i=ws("canvas");return i.style.display="block",i}var wd={},Sr=null;function Gh(...i){let t="THREE."+i.shift();Sr?Sr("log",t,...i):console.log(t,...i)}function Ff(i){let t=i[0];if(typeof t=="string"&&t.startsWith("TSL:")){let e=i[1];e&&e.isStackTrace?i[0]+=" "+e.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Lt(...i){i=Ff(i);let t="THREE."+i.shift();if(Sr)Sr("warn",t,...i);else{let e=i[0];e&&e.isStackTrace?console.warn(e.getError(t)):console.warn(t,...i)}}function Nt(...i){i=Ff(i);let t="THREE."+i.shift();if(Sr)Sr("error",t,...i);else{let e=i[0];e&&e.isStackTrace?console.error(e.getError(t)):console.error(t,...i)}}function Wn(...i){let t=i.join(" ");t in wd||(wd[t]=!0,Lt(...i))}function Bf(i,t,e){return new Promise(function(n,r){function s(){switch(i.clientWaitSync(t,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:r();break;case i.TIMEOUT_EXPIRED:setTimeout(s,e);break;default:n()}}setTimeout(s,e)})}var kf={[ra]:ra,[oa]:ca,[aa]:aa,[Mr]:la,[sa]:sa,[ca]:oa,[ha]:ha,[la]:Mr},Ln=class{addEventListener(t,e){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[t]===void 0&&(n[t]=[]),n[t].indexOf(e)===-1&&n[t].push(e)}hasEventListener(t,e){let n=this._listeners;return n===void 0?!1:n[t]!==void 0&&n[t].indexOf(e)!==-1}removeEventListener(t,e){let n=this._listeners;if(n===void 0)return;let r=n[t];if(r!==void 0){let s=r.indexOf(e);s!==-1&&r.splice(s,1)}}dispatchEvent(t){let e=this._listeners;if(e===void 0)return;let n=e[t.type];if(n!==void 0){t.target=this;let r=n.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,t);t.target=null}}},He=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Ed=1234567,vs=Math.PI/180,wr=180/Math.PI;function Or(){let i=Math.random()*4294967295|0,t=Math.random()*4294967295|0,e=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(He[i&255]+He[i>>8&255]+He[i>>16&255]+He[i>>24&255]+"-"+He[t&255]+He[t>>8&255]+"-"+He[t>>16&15|64]+He[t>>24&255]+"-"+He[e&63|128]+He[e>>8&255]+"-"+He[e>>16&255]+He[e>>24&255]+He[n&255]+He[n>>8&255]+He[n>>16&255]+He[n>>24&255]).toLowerCase()}function Wt(i,t,e){return Math.max(t,Math.min(e,i))}function Hh(i,t){return(i%t+t)%t}function Hg(i,t,e,n,r){return n+(i-t)*(r-n)/(e-t)}function Wg(i,t,e){return i!==t?(e-i)/(t-i):0}function _s(i,t,e){return(1-e)*i+e*t}function Xg(i,t,e,n){return _s(i,t,1-Math.exp(-e*n))}function qg(i,t=1){return t-Math.abs(Hh(i,t*2)-t)}function Yg(i,t,e){return i<=t?0:i>=e?1:(i=(i-t)/(e-t),i*i*(3-2*i))}function $g(i,t,e){return i<=t?0:i>=e?1:(i=(i-t)/(e-t),i*i*i*(i*(i*6-15)+10))}function Zg(i,t){return i+Math.floor(Math.random()*(t-i+1))}function Kg(i,t){return i+Math.random()*(t-i)}function Jg(i){return i*(.5-Math.random())}function jg(i){i!==void 0&&(Ed=i);let t=Ed+=1831565813;return t=Math.imul(t^t>>>15,t|1),t^=t+Math.imul(t^t>>>7,t|61),((t^t>>>14)>>>0)/4294967296}function Qg(i){return i*vs}function t0(i){return i*wr}function e0(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function n0(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function js(i){return Math.pow(2,Math.floor(Math.log2(i)))}function i0(i,t,e,n,r){let s=Math.cos,o=Math.sin,a=s(e/2),l=o(e/2),c=s((t+n)/2),h=o((t+n)/2),u=s((t-n)/2),d=o((t-n)/2),p=s((n-t)/2),g=o((n-t)/2);switch(r){case"XYX":i.set(a*h,l*u,l*d,a*c);break;case"YZY":i.set(l*d,a*h,l*u,a*c);break;case"ZXZ":i.set(l*u,l*d,a*h,a*c);break;case"XZX":i.set(a*h,l*g,l*p,a*c);break;case"YXY":i.set(l*p,a*h,l*g,a*c);break;case"ZYZ":i.set(l*g,l*p,a*h,a*c);break;default:Lt("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function Wh(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function zf(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=Wh(t);if(e===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/e,-1)}function Vf(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=Wh(t);if(e===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*e)}var qe={DEG2RAD:vs,RAD2DEG:wr,generateUUID:Or,clamp:Wt,euclideanModulo:Hh,mapLinear:Hg,inverseLerp:Wg,lerp:_s,damp:Xg,pingpong:qg,smoothstep:Yg,smootherstep:$g,randInt:Zg,randFloat:Kg,randFloatSpread:Jg,seededRandom:jg,degToRad:Qg,radToDeg:t0,isPowerOfTwo:e0,ceilPowerOfTwo:n0,floorPowerOfTwo:js,setQuaternionFromProperEuler:i0,normalize:Vf,denormalize:zf},Et=class{static{this.prototype.isVector2=!0}constructor(t=0,e=0){this.x=t,this.y=e}get width(){return this.x}set width(t){this.x=t}get height(){return this.y}set height(t){this.y=t}set(t,e){return this.x=t,this.y=e,this}setScalar(t){return this.x=t,this.y=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;default:throw new Error("THREE.Vector2: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y)}copy(t){return this.x=t.x,this.y=t.y,this}add(t){return this.x+=t.x,this.y+=t.y,this}addScalar(t){return this.x+=t,this.y+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this}subScalar(t){return this.x-=t,this.y-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this}multiply(t){return this.x*=t.x,this.y*=t.y,this}multiplyScalar(t){return this.x*=t,this.y*=t,this}divide(t){return this.x/=t.x,this.y/=t.y,this}divideScalar(t){return this.multiplyScalar(1/t)}applyMatrix3(t){let e=this.x,n=this.y,r=t.elements;return this.x=r[0]*e+r[3]*n+r[6],this.y=r[1]*e+r[4]*n+r[7],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this}clamp(t,e){return this.x=Wt(this.x,t.x,e.x),this.y=Wt(this.y,t.y,e.y),this}clampScalar(t,e){return this.x=Wt(this.x,t,e),this.y=Wt(this.y,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Wt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(t){return this.x*t.x+this.y*t.y}cross(t){return this.x*t.y-this.y*t.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(Wt(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y;return e*e+n*n}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this}equals(t){return t.x===this.x&&t.y===this.y}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this}rotateAround(t,e){let n=Math.cos(e),r=Math.sin(e),s=this.x-t.x,o=this.y-t.y;return this.x=s*n-o*r+t.x,this.y=s*r+o*n+t.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},be=class{constructor(t=0,e=0,n=0,r=1){this.isQuaternion=!0,this._x=t,this._y=e,this._z=n,this._w=r}static slerpFlat(t,e,n,r,s,o,a){let l=n[r+0],c=n[r+1],h=n[r+2],u=n[r+3],d=s[o+0],p=s[o+1],g=s[o+2],v=s[o+3];if(u!==v||l!==d||c!==p||h!==g){let f=l*d+c*p+h*g+u*v;f<0&&(d=-d,p=-p,g=-g,v=-v,f=-f);let m=1-a;if(f<.9995){let _=Math.acos(f),E=Math.sin(_);m=Math.sin(m*_)/E,a=Math.sin(a*_)/E,l=l*m+d*a,c=c*m+p*a,h=h*m+g*a,u=u*m+v*a}else{l=l*m+d*a,c=c*m+p*a,h=h*m+g*a,u=u*m+v*a;let _=1/Math.sqrt(l*l+c*c+h*h+u*u);l*=_,c*=_,h*=_,u*=_}}t[e]=l,t[e+1]=c,t[e+2]=h,t[e+3]=u}static multiplyQuaternionsFlat(t,e,n,r,s,o){let a=n[r],l=n[r+1],c=n[r+2],h=n[r+3],u=s[o],d=s[o+1],p=s[o+2],g=s[o+3];return t[e]=a*g+h*u+l*p-c*d,t[e+1]=l*g+h*d+c*u-a*p,t[e+2]=c*g+h*p+a*d-l*u,t[e+3]=h*g-a*u-l*d-c*p,t}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get w(){return this._w}set w(t){this._w=t,this._onChangeCallback()}set(t,e,n,r){return this._x=t,this._y=e,this._z=n,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(t){return this._x=t.x,this._y=t.y,this._z=t.z,this._w=t.w,this._onChangeCallback(),this}setFromEuler(t,e=!0){let n=t._x,r=t._y,s=t._z,o=t._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(r/2),u=a(s/2),d=l(n/2),p=l(r/2),g=l(s/2);switch(o){case"XYZ":this._x=d*h*u+c*p*g,this._y=c*p*u-d*h*g,this._z=c*h*g+d*p*u,this._w=c*h*u-d*p*g;break;case"YXZ":this._x=d*h*u+c*p*g,this._y=c*p*u-d*h*g,this._z=c*h*g-d*p*u,this._w=c*h*u+d*p*g;break;case"ZXY":this._x=d*h*u-c*p*g,this._y=c*p*u+d*h*g,this._z=c*h*g+d*p*u,this._w=c*h*u-d*p*g;break;case"ZYX":this._x=d*h*u-c*p*g,this._y=c*p*u+d*h*g,this._z=c*h*g-d*p*u,this._w=c*h*u+d*p*g;break;case"YZX":this._x=d*h*u+c*p*g,this._y=c*p*u+d*h*g,this._z=c*h*g-d*p*u,this._w=c*h*u-d*p*g;break;case"XZY":this._x=d*h*u-c*p*g,this._y=c*p*u-d*h*g,this._z=c*h*g+d*p*u,this._w=c*h*u+d*p*g;break;default:Lt("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return e===!0&&this._onChangeCallback(),this}setFromAxisAngle(t,e){let n=e/2,r=Math.sin(n);return this._x=t.x*r,this._y=t.y*r,this._z=t.z*r,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(t){let e=t.elements,n=e[0],r=e[4],s=e[8],o=e[1],a=e[5],l=e[9],c=e[2],h=e[6],u=e[10],d=n+a+u;if(d>0){let p=.5/Math.sqrt(d+1);this._w=.25/p,this._x=(h-l)*p,this._y=(s-c)*p,this._z=(o-r)*p}else if(n>a&&n>u){let p=2*Math.sqrt(1+n-a-u);this._w=(h-l)/p,this._x=.25*p,this._y=(r+o)/p,this._z=(s+c)/p}else if(a>u){let p=2*Math.sqrt(1+a-n-u);this._w=(s-c)/p,this._x=(r+o)/p,this._y=.25*p,this._z=(l+h)/p}else{let p=2*Math.sqrt(1+u-n-a);this._w=(o-r)/p,this._x=(s+c)/p,this._y=(l+h)/p,this._z=.25*p}return this._onChangeCallback(),this}setFromUnitVectors(t,e){let n=t.dot(e)+1;return n<1e-8?(n=0,Math.abs(t.x)>Math.abs(t.z)?(this._x=-t.y,this._y=t.x,this._z=0,this._w=n):(this._x=0,this._y=-t.z,this._z=t.y,this._w=n)):(this._x=t.y*e.z-t.z*e.y,this._y=t.z*e.x-t.x*e.z,this._z=t.x*e.y-t.y*e.x,this._w=n),this.normalize()}angleTo(t){return 2*Math.acos(Math.abs(Wt(this.dot(t),-1,1)))}rotateTowards(t,e){let n=this.angleTo(t);if(n===0)return this;let r=Math.min(1,e/n);return this.slerp(t,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(t){return this._x*t._x+this._y*t._y+this._z*t._z+this._w*t._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let t=this.length();return t===0?(this._x=0,this._y=0,this._z=0,this._w=1):(t=1/t,this._x=this._x*t,this._y=this._y*t,this._z=this._z*t,this._w=this._w*t),this._onChangeCallback(),this}multiply(t){return this.multiplyQuaternions(this,t)}premultiply(t){return this.multiplyQuaternions(t,this)}multiplyQuaternions(t,e){let n=t._x,r=t._y,s=t._z,o=t._w,a=e._x,l=e._y,c=e._z,h=e._w;return this._x=n*h+o*a+r*c-s*l,this._y=r*h+o*l+s*a-n*c,this._z=s*h+o*c+n*l-r*a,this._w=o*h-n*a-r*l-s*c,this._onChangeCallback(),this}slerp(t,e){let n=t._x,r=t._y,s=t._z,o=t._w,a=this.dot(t);a<0&&(n=-n,r=-r,s=-s,o=-o,a=-a);let l=1-e;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(l*c)/h,e=Math.sin(e*c)/h,this._x=this._x*l+n*e,this._y=this._y*l+r*e,this._z=this._z*l+s*e,this._w=this._w*l+o*e,this._onChangeCallback()}else this._x=this._x*l+n*e,this._y=this._y*l+r*e,this._z=this._z*l+s*e,this._w=this._w*l+o*e,this.normalize();return this}slerpQuaternions(t,e,n){return this.copy(t).slerp(e,n)}random(){let t=2*Math.PI*Math.random(),e=2*Math.PI*Math.random(),n=Math.random(),r=Math.sqrt(1-n),s=Math.sqrt(n);return this.set(r*Math.sin(t),r*Math.cos(t),s*Math.sin(e),s*Math.cos(e))}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._w===this._w}fromArray(t,e=0){return this._x=t[e],this._y=t[e+1],this._z=t[e+2],this._w=t[e+3],this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._w,t}fromBufferAttribute(t,e){return this._x=t.getX(e),this._y=t.getY(e),this._z=t.getZ(e),this._w=t.getW(e),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},D=class{static{this.prototype.isVector3=!0}constructor(t=0,e=0,n=0){this.x=t,this.y=e,this.z=n}set(t,e,n){return n===void 0&&(n=this.z),this.x=t,this.y=e,this.z=n,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;default:throw new Error("THREE.Vector3: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this}multiplyVectors(t,e){return this.x=t.x*e.x,this.y=t.y*e.y,this.z=t.z*e.z,this}applyEuler(t){return this.applyQuaternion(Td.setFromEuler(t))}applyAxisAngle(t,e){return this.applyQuaternion(Td.setFromAxisAngle(t,e))}applyMatrix3(t){let e=this.x,n=this.y,r=this.z,s=t.elements;return this.x=s[0]*e+s[3]*n+s[6]*r,this.y=s[1]*e+s[4]*n+s[7]*r,this.z=s[2]*e+s[5]*n+s[8]*r,this}applyNormalMatrix(t){return this.applyMatrix3(t).normalize()}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,s=t.elements,o=1/(s[3]*e+s[7]*n+s[11]*r+s[15]);return this.x=(s[0]*e+s[4]*n+s[8]*r+s[12])*o,this.y=(s[1]*e+s[5]*n+s[9]*r+s[13])*o,this.z=(s[2]*e+s[6]*n+s[10]*r+s[14])*o,this}applyQuaternion(t){let e=this.x,n=this.y,r=this.z,s=t.x,o=t.y,a=t.z,l=t.w,c=2*(o*r-a*n),h=2*(a*e-s*r),u=2*(s*n-o*e);return this.x=e+l*c+o*u-a*h,this.y=n+l*h+a*c-s*u,this.z=r+l*u+s*h-o*c,this}project(t){return this.applyMatrix4(t.matrixWorldInverse).applyMatrix4(t.projectionMatrix)}unproject(t){return this.applyMatrix4(t.projectionMatrixInverse).applyMatrix4(t.matrixWorld)}transformDirection(t){let e=this.x,n=this.y,r=this.z,s=t.elements;return this.x=s[0]*e+s[4]*n+s[8]*r,this.y=s[1]*e+s[5]*n+s[9]*r,this.z=s[2]*e+s[6]*n+s[10]*r,this.normalize()}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this}divideScalar(t){return this.multiplyScalar(1/t)}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this}clamp(t,e){return this.x=Wt(this.x,t.x,e.x),this.y=Wt(this.y,t.y,e.y),this.z=Wt(this.z,t.z,e.z),this}clampScalar(t,e){return this.x=Wt(this.x,t,e),this.y=Wt(this.y,t,e),this.z=Wt(this.z,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Wt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this}cross(t){return this.crossVectors(this,t)}crossVectors(t,e){let n=t.x,r=t.y,s=t.z,o=e.x,a=e.y,l=e.z;return this.x=r*l-s*a,this.y=s*o-n*l,this.z=n*a-r*o,this}projectOnVector(t){let e=t.lengthSq();if(e===0)return this.set(0,0,0);let n=t.dot(this)/e;return this.copy(t).multiplyScalar(n)}projectOnPlane(t){return Bc.copy(this).projectOnVector(t),this.sub(Bc)}reflect(t){return this.sub(Bc.copy(t).multiplyScalar(2*this.dot(t)))}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(Wt(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y,r=this.z-t.z;return e*e+n*n+r*r}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)+Math.abs(this.z-t.z)}setFromSpherical(t){return this.setFromSphericalCoords(t.radius,t.phi,t.theta)}setFromSphericalCoords(t,e,n){let r=Math.sin(e)*t;return this.x=r*Math.sin(n),this.y=Math.cos(e)*t,this.z=r*Math.cos(n),this}setFromCylindrical(t){return this.setFromCylindricalCoords(t.radius,t.theta,t.y)}setFromCylindricalCoords(t,e,n){return this.x=t*Math.sin(e),this.y=n,this.z=t*Math.cos(e),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this}setFromMatrixScale(t){let e=this.setFromMatrixColumn(t,0).length(),n=this.setFromMatrixColumn(t,1).length(),r=this.setFromMatrixColumn(t,2).length();return this.x=e,this.y=n,this.z=r,this}setFromMatrixColumn(t,e){return this.fromArray(t.elements,e*4)}setFromMatrix3Column(t,e){return this.fromArray(t.elements,e*3)}setFromEuler(t){return this.x=t._x,this.y=t._y,this.z=t._z,this}setFromColor(t){return this.x=t.r,this.y=t.g,this.z=t.b,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let t=Math.random()*Math.PI*2,e=Math.random()*2-1,n=Math.sqrt(1-e*e);return this.x=n*Math.cos(t),this.y=e,this.z=n*Math.sin(t),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Bc=new D,Td=new be,Bt=class{static{this.prototype.isMatrix3=!0}constructor(t,e,n,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],t!==void 0&&this.set(t,e,n,r,s,o,a,l,c)}set(t,e,n,r,s,o,a,l,c){let h=this.elements;return h[0]=t,h[1]=r,h[2]=a,h[3]=e,h[4]=s,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],this}extractBasis(t,e,n){return t.setFromMatrix3Column(this,0),e.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(t){let e=t.elements;return this.set(e[0],e[4],e[8],e[1],e[5],e[9],e[2],e[6],e[10]),this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,s=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],u=n[7],d=n[2],p=n[5],g=n[8],v=r[0],f=r[3],m=r[6],_=r[1],E=r[4],w=r[7],T=r[2],y=r[5],x=r[8];return s[0]=o*v+a*_+l*T,s[3]=o*f+a*E+l*y,s[6]=o*m+a*w+l*x,s[1]=c*v+h*_+u*T,s[4]=c*f+h*E+u*y,s[7]=c*m+h*w+u*x,s[2]=d*v+p*_+g*T,s[5]=d*f+p*E+g*y,s[8]=d*m+p*w+g*x,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[3]*=t,e[6]*=t,e[1]*=t,e[4]*=t,e[7]*=t,e[2]*=t,e[5]*=t,e[8]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],h=t[8];return e*o*h-e*a*c-n*s*h+n*a*l+r*s*c-r*o*l}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],h=t[8],u=h*o-a*c,d=a*l-h*s,p=c*s-o*l,g=e*u+n*d+r*p;if(g===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/g;return t[0]=u*v,t[1]=(r*c-h*n)*v,t[2]=(a*n-r*o)*v,t[3]=d*v,t[4]=(h*e-r*l)*v,t[5]=(r*s-a*e)*v,t[6]=p*v,t[7]=(n*l-c*e)*v,t[8]=(o*e-n*s)*v,this}transpose(){let t,e=this.elements;return t=e[1],e[1]=e[3],e[3]=t,t=e[2],e[2]=e[6],e[6]=t,t=e[5],e[5]=e[7],e[7]=t,this}getNormalMatrix(t){return this.setFromMatrix4(t).invert().transpose()}transposeIntoArray(t){let e=this.elements;return t[0]=e[0],t[1]=e[3],t[2]=e[6],t[3]=e[1],t[4]=e[4],t[5]=e[7],t[6]=e[2],t[7]=e[5],t[8]=e[8],this}setUvTransform(t,e,n,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(n*l,n*c,-n*(l*o+c*a)+o+t,-r*c,r*l,-r*(-c*o+l*a)+a+e,0,0,1),this}scale(t,e){return Wn("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(kc.makeScale(t,e)),this}rotate(t){return Wn("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(kc.makeRotation(-t)),this}translate(t,e){return Wn("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(kc.makeTranslation(t,e)),this}makeTranslation(t,e){return t.isVector2?this.set(1,0,t.x,0,1,t.y,0,0,1):this.set(1,0,t,0,1,e,0,0,1),this}makeRotation(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,n,e,0,0,0,1),this}makeScale(t,e){return this.set(t,0,0,0,e,0,0,0,1),this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<9;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<9;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t}clone(){return new this.constructor().fromArray(this.elements)}},kc=new Bt,Ad=new Bt().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),Rd=new Bt().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function r0(){let i={enabled:!0,workingColorSpace:bs,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===ie&&(r.r=li(r.r),r.g=li(r.g),r.b=li(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===ie&&(r.r=br(r.r),r.g=br(r.g),r.b=br(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===di?Ms:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},t=[.64,.33,.3,.6,.15,.06],e=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[bs]:{primaries:t,whitePoint:n,transfer:Ms,toXYZ:Ad,fromXYZ:Rd,luminanceCoefficients:e,workingColorSpaceConfig:{unpackColorSpace:Ze},outputColorSpaceConfig:{drawingBufferColorSpace:Ze}},[Ze]:{primaries:t,whitePoint:n,transfer:ie,toXYZ:Ad,fromXYZ:Rd,luminanceCoefficients:e,outputColorSpaceConfig:{drawingBufferColorSpace:Ze}}}),i}var $t=r0();function li(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function br(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var lr,pa=class{static getDataURL(t,e="image/png"){if(/^data:/i.test(t.src)||typeof HTMLCanvasElement>"u")return t.src;let n;if(t instanceof HTMLCanvasElement)n=t;else{lr===void 0&&(lr=ws("canvas")),lr.width=t.width,lr.height=t.height;let r=lr.getContext("2d");t instanceof ImageData?r.putImageData(t,0,0):r.drawImage(t,0,0,t.width,t.height),n=lr}return n.toDataURL(e)}static sRGBToLinear(t){if(typeof HTMLImageElement<"u"&&t instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&t instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&t instanceof ImageBitmap){let e=ws("canvas");e.width=t.width,e.height=t.height;let n=e.getContext("2d");n.drawImage(t,0,0,t.width,t.height);let r=n.getImageData(0,0,t.width,t.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=li(s[o]/255)*255;return n.putImageData(r,0,0),e}else if(t.data){let e=t.data.slice(0);for(let n=0;n<e.length;n++)e instanceof Uint8Array||e instanceof Uint8ClampedArray?e[n]=Math.floor(li(e[n]/255)*255):e[n]=li(e[n]);return{data:e,width:t.width,height:t.height}}else return Lt("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),t}},s0=0,qi=class{constructor(t=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:s0++}),this.uuid=Or(),this.data=t,this.dataReady=!0,this.version=0}getSize(t){let e=this.data;return typeof HTMLVideoElement<"u"&&e instanceof HTMLVideoElement?t.set(e.videoWidth,e.videoHeight,0):typeof VideoFrame<"u"&&e instanceof VideoFrame?t.set(e.displayWidth,e.displayHeight,0):e!==null?t.set(e.width||0,e.height||0,e.depth||0):t.set(0,0,0),t}set needsUpdate(t){t===!0&&this.version++}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.images[this.uuid]!==void 0)return t.images[this.uuid];let n={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(zc(r[o].image)):s.push(zc(r[o]))}else s=zc(r);n.url=s}return e||(t.images[this.uuid]=n),n}};function zc(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?pa.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Lt("Texture: Unable to serialize Texture."),{})}var o0=0,Vc=new D,Fe=class i extends Ln{constructor(t=i.DEFAULT_IMAGE,e=i.DEFAULT_MAPPING,n=Hn,r=Hn,s=Je,o=ji,a=Un,l=fn,c=i.DEFAULT_ANISOTROPY,h=di){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:o0++}),this.uuid=Or(),this.name="",this.source=new qi(t),this.mipmaps=[],this.mapping=e,this.channel=0,this.wrapS=n,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new Et(0,0),this.repeat=new Et(1,1),this.center=new Et(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Bt,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(t&&t.depth&&t.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Vc).x}get height(){return this.source.getSize(Vc).y}get depth(){return this.source.getSize(Vc).z}get image(){return this.source.data}set image(t){this.source.data=t}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(t){return this.name=t.name,this.source=t.source,this.mipmaps=t.mipmaps.slice(0),this.mapping=t.mapping,this.channel=t.channel,this.wrapS=t.wrapS,this.wrapT=t.wrapT,this.magFilter=t.magFilter,this.minFilter=t.minFilter,this.anisotropy=t.anisotropy,this.format=t.format,this.internalFormat=t.internalFormat,this.type=t.type,this.normalized=t.normalized,this.offset.copy(t.offset),this.repeat.copy(t.repeat),this.center.copy(t.center),this.rotation=t.rotation,this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrix.copy(t.matrix),this.generateMipmaps=t.generateMipmaps,this.mipmapsAutoUpdate=t.mipmapsAutoUpdate,this.premultiplyAlpha=t.premultiplyAlpha,this.flipY=t.flipY,this.unpackAlignment=t.unpackAlignment,this.colorSpace=t.colorSpace,this.renderTarget=t.renderTarget,this.isRenderTargetTexture=t.isRenderTargetTexture,this.isPMREMTexture=t.isPMREMTexture,this.isArrayTexture=t.isArrayTexture,this.userData=JSON.parse(JSON.stringify(t.userData)),this.needsUpdate=!0,this}setValues(t){for(let e in t){let n=t[e];if(n===void 0){Lt(`Texture.setValues(): parameter '${e}' has value of undefined.`);continue}let r=this[e];if(r===void 0){Lt(`Texture.setValues(): property '${e}' does not exist.`);continue}r&&n&&r.isVector2&&n.isVector2||r&&n&&r.isVector3&&n.isVector3||r&&n&&r.isMatrix3&&n.isMatrix3?r.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.textures[this.uuid]!==void 0)return t.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(t).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),e||(t.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(t){if(this.mapping!==Rh)return t;if(t.applyMatrix3(this.matrix),t.x<0||t.x>1)switch(this.wrapS){case ua:t.x=t.x-Math.floor(t.x);break;case Hn:t.x=t.x<0?0:1;break;case da:Math.abs(Math.floor(t.x)%2)===1?t.x=Math.ceil(t.x)-t.x:t.x=t.x-Math.floor(t.x);break}if(t.y<0||t.y>1)switch(this.wrapT){case ua:t.y=t.y-Math.floor(t.y);break;case Hn:t.y=t.y<0?0:1;break;case da:Math.abs(Math.floor(t.y)%2)===1?t.y=Math.ceil(t.y)-t.y:t.y=t.y-Math.floor(t.y);break}return this.flipY&&(t.y=1-t.y),t}set needsUpdate(t){t===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(t){t===!0&&this.pmremVersion++}};Fe.DEFAULT_IMAGE=null;Fe.DEFAULT_MAPPING=Rh;Fe.DEFAULT_ANISOTROPY=1;var ae=class{static{this.prototype.isVector4=!0}constructor(t=0,e=0,n=0,r=1){this.x=t,this.y=e,this.z=n,this.w=r}get width(){return this.z}set width(t){this.z=t}get height(){return this.w}set height(t){this.w=t}set(t,e,n,r){return this.x=t,this.y=e,this.z=n,this.w=r,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this.w=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setW(t){return this.w=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;case 3:this.w=e;break;default:throw new Error("THREE.Vector4: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this.w=t.w!==void 0?t.w:1,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this.w+=t.w,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this.w+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this.w=t.w+e.w,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this.w+=t.w*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this.w-=t.w,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this.w-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this.w=t.w-e.w,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this.w*=t.w,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this.w*=t,this}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,s=this.w,o=t.elements;return this.x=o[0]*e+o[4]*n+o[8]*r+o[12]*s,this.y=o[1]*e+o[5]*n+o[9]*r+o[13]*s,this.z=o[2]*e+o[6]*n+o[10]*r+o[14]*s,this.w=o[3]*e+o[7]*n+o[11]*r+o[15]*s,this}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this.w/=t.w,this}divideScalar(t){return this.multiplyScalar(1/t)}setAxisAngleFromQuaternion(t){let e=Wt(t.w,-1,1);this.w=2*Math.acos(e);let n=Math.sqrt(1-e*e);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=t.x/n,this.y=t.y/n,this.z=t.z/n),this}setAxisAngleFromRotationMatrix(t){let e,n,r,s,l=t.elements,c=l[0],h=l[4],u=l[8],d=l[1],p=l[5],g=l[9],v=l[2],f=l[6],m=l[10];if(Math.abs(h-d)<.01&&Math.abs(u-v)<.01&&Math.abs(g-f)<.01){if(Math.abs(h+d)<.1&&Math.abs(u+v)<.1&&Math.abs(g+f)<.1&&Math.abs(c+p+m-3)<.1)return this.set(1,0,0,0),this;e=Math.PI;let E=(c+1)/2,w=(p+1)/2,T=(m+1)/2,y=(h+d)/4,x=(u+v)/4,S=(g+f)/4;return E>w&&E>T?E<.01?(n=0,r=.707106781,s=.707106781):(n=Math.sqrt(E),r=y/n,s=x/n):w>T?w<.01?(n=.707106781,r=0,s=.707106781):(r=Math.sqrt(w),n=y/r,s=S/r):T<.01?(n=.707106781,r=.707106781,s=0):(s=Math.sqrt(T),n=x/s,r=S/s),this.set(n,r,s,e),this}let _=Math.sqrt((f-g)*(f-g)+(u-v)*(u-v)+(d-h)*(d-h));return Math.abs(_)<.001&&(_=1),this.x=(f-g)/_,this.y=(u-v)/_,this.z=(d-h)/_,this.w=Math.acos((c+p+m-1)/2),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this.w=e[15],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this.w=Math.min(this.w,t.w),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this.w=Math.max(this.w,t.w),this}clamp(t,e){return this.x=Wt(this.x,t.x,e.x),this.y=Wt(this.y,t.y,e.y),this.z=Wt(this.z,t.z,e.z),this.w=Wt(this.w,t.w,e.w),this}clampScalar(t,e){return this.x=Wt(this.x,t,e),this.y=Wt(this.y,t,e),this.z=Wt(this.z,t,e),this.w=Wt(this.w,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Wt(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z+this.w*t.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this.w+=(t.w-this.w)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this.w=t.w+(e.w-t.w)*n,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z&&t.w===this.w}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this.w=t[e+3],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t[e+3]=this.w,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this.w=t.getW(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},ma=class extends Ln{constructor(t=1,e=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Je,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=t,this.height=e,this.depth=n.depth,this.scissor=new ae(0,0,t,e),this.scissorTest=!1,this.viewport=new ae(0,0,t,e),this.textures=[];let r=n.count;for(let s=0;s<r;s++)this.textures[s]=new Fe({width:t,height:e,depth:n.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(t={}){let e={minFilter:Je,generateMipmaps:!1,flipY:!1,internalFormat:null};t.mapping!==void 0&&(e.mapping=t.mapping),t.wrapS!==void 0&&(e.wrapS=t.wrapS),t.wrapT!==void 0&&(e.wrapT=t.wrapT),t.wrapR!==void 0&&(e.wrapR=t.wrapR),t.magFilter!==void 0&&(e.magFilter=t.magFilter),t.minFilter!==void 0&&(e.minFilter=t.minFilter),t.format!==void 0&&(e.format=t.format),t.type!==void 0&&(e.type=t.type),t.anisotropy!==void 0&&(e.anisotropy=t.anisotropy),t.colorSpace!==void 0&&(e.colorSpace=t.colorSpace),t.flipY!==void 0&&(e.flipY=t.flipY),t.generateMipmaps!==void 0&&(e.generateMipmaps=t.generateMipmaps),t.mipmapsAutoUpdate!==void 0&&(e.mipmapsAutoUpdate=t.mipmapsAutoUpdate),t.internalFormat!==void 0&&(e.internalFormat=t.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(e)}get texture(){return this.textures[0]}set texture(t){this.textures[0]=t}set depthTexture(t){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),t!==null&&t.renderTarget===null&&(t.renderTarget=this),this._depthTexture=t}get depthTexture(){return this._depthTexture}setSize(t,e,n=1){if(this.width!==t||this.height!==e||this.depth!==n){this.width=t,this.height=e,this.depth=n;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=t,l.height=e,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=t,r.image.height=e,r.image.depth=n),this.dispose()}this.viewport.set(0,0,t,e),this.scissor.set(0,0,t,e)}clone(){return new this.constructor().copy(this)}copy(t){this.width=t.width,this.height=t.height,this.depth=t.depth,this.scissor.copy(t.scissor),this.scissorTest=t.scissorTest,this.viewport.copy(t.viewport),this.textures.length=0;for(let e=0,n=t.textures.length;e<n;e++){this.textures[e]=t.textures[e].clone(),this.textures[e].isRenderTargetTexture=!0,this.textures[e].renderTarget=this;let r=Object.assign({},t.textures[e].image);this.textures[e].source=new qi(r)}if(this.depthBuffer=t.depthBuffer,this.stencilBuffer=t.stencilBuffer,this.resolveColorBuffer=t.resolveColorBuffer,this.resolveDepthBuffer=t.resolveDepthBuffer,this.resolveStencilBuffer=t.resolveStencilBuffer,this.storeMultisampledColorBuffer=t.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=t.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=t.storeMultisampledStencilBuffer,t.depthTexture!==null)if(t.depthTexture.renderTarget===t){let e=t.depthTexture.clone();e.renderTarget=null,this.depthTexture=e}else this.depthTexture=t.depthTexture;else this.depthTexture=null;return this.samples=t.samples,this.multiview=t.multiview,this.useArrayDepthTexture=t.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},cn=class extends ma{constructor(t=1,e=1,n={}){super(t,e,n),this.isWebGLRenderTarget=!0}},Es=class extends Fe{constructor(t=null,e=1,n=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:t,width:e,height:n,depth:r},this.magFilter=fe,this.minFilter=fe,this.wrapR=Hn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}addLayerUpdate(t){this.layerUpdates.add(t)}clearLayerUpdates(){this.layerUpdates.clear()}};var ga=class extends Fe{constructor(t=null,e=1,n=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:t,width:e,height:n,depth:r},this.magFilter=fe,this.minFilter=fe,this.wrapR=Hn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}};var Kt=class i{static{this.prototype.isMatrix4=!0}constructor(t,e,n,r,s,o,a,l,c,h,u,d,p,g,v,f){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],t!==void 0&&this.set(t,e,n,r,s,o,a,l,c,h,u,d,p,g,v,f)}set(t,e,n,r,s,o,a,l,c,h,u,d,p,g,v,f){let m=this.elements;return m[0]=t,m[4]=e,m[8]=n,m[12]=r,m[1]=s,m[5]=o,m[9]=a,m[13]=l,m[2]=c,m[6]=h,m[10]=u,m[14]=d,m[3]=p,m[7]=g,m[11]=v,m[15]=f,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],e[9]=n[9],e[10]=n[10],e[11]=n[11],e[12]=n[12],e[13]=n[13],e[14]=n[14],e[15]=n[15],this}copyPosition(t){let e=this.elements,n=t.elements;return e[12]=n[12],e[13]=n[13],e[14]=n[14],this}setFromMatrix3(t){let e=t.elements;return this.set(e[0],e[3],e[6],0,e[1],e[4],e[7],0,e[2],e[5],e[8],0,0,0,0,1),this}extractBasis(t,e,n){return this.determinantAffine()===0?(t.set(1,0,0),e.set(0,1,0),n.set(0,0,1),this):(t.setFromMatrixColumn(this,0),e.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(t,e,n){return this.set(t.x,e.x,n.x,0,t.y,e.y,n.y,0,t.z,e.z,n.z,0,0,0,0,1),this}extractRotation(t){if(t.determinantAffine()===0)return this.identity();let e=this.elements,n=t.elements,r=1/cr.setFromMatrixColumn(t,0).length(),s=1/cr.setFromMatrixColumn(t,1).length(),o=1/cr.setFromMatrixColumn(t,2).length();return e[0]=n[0]*r,e[1]=n[1]*r,e[2]=n[2]*r,e[3]=0,e[4]=n[4]*s,e[5]=n[5]*s,e[6]=n[6]*s,e[7]=0,e[8]=n[8]*o,e[9]=n[9]*o,e[10]=n[10]*o,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromEuler(t){let e=this.elements,n=t.x,r=t.y,s=t.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(r),c=Math.sin(r),h=Math.cos(s),u=Math.sin(s);if(t.order==="XYZ"){let d=o*h,p=o*u,g=a*h,v=a*u;e[0]=l*h,e[4]=-l*u,e[8]=c,e[1]=p+g*c,e[5]=d-v*c,e[9]=-a*l,e[2]=v-d*c,e[6]=g+p*c,e[10]=o*l}else if(t.order==="YXZ"){let d=l*h,p=l*u,g=c*h,v=c*u;e[0]=d+v*a,e[4]=g*a-p,e[8]=o*c,e[1]=o*u,e[5]=o*h,e[9]=-a,e[2]=p*a-g,e[6]=v+d*a,e[10]=o*l}else if(t.order==="ZXY"){let d=l*h,p=l*u,g=c*h,v=c*u;e[0]=d-v*a,e[4]=-o*u,e[8]=g+p*a,e[1]=p+g*a,e[5]=o*h,e[9]=v-d*a,e[2]=-o*c,e[6]=a,e[10]=o*l}else if(t.order==="ZYX"){let d=o*h,p=o*u,g=a*h,v=a*u;e[0]=l*h,e[4]=g*c-p,e[8]=d*c+v,e[1]=l*u,e[5]=v*c+d,e[9]=p*c-g,e[2]=-c,e[6]=a*l,e[10]=o*l}else if(t.order==="YZX"){let d=o*l,p=o*c,g=a*l,v=a*c;e[0]=l*h,e[4]=v-d*u,e[8]=g*u+p,e[1]=u,e[5]=o*h,e[9]=-a*h,e[2]=-c*h,e[6]=p*u+g,e[10]=d-v*u}else if(t.order==="XZY"){let d=o*l,p=o*c,g=a*l,v=a*c;e[0]=l*h,e[4]=-u,e[8]=c*h,e[1]=d*u+v,e[5]=o*h,e[9]=p*u-g,e[2]=g*u-p,e[6]=a*h,e[10]=v*u+d}return e[3]=0,e[7]=0,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromQuaternion(t){return this.compose(a0,t,l0)}lookAt(t,e,n){let r=this.elements;return an.subVectors(t,e),an.lengthSq()===0&&(an.z=1),an.normalize(),vi.crossVectors(n,an),vi.lengthSq()===0&&(Math.abs(n.z)===1?an.x+=1e-4:an.z+=1e-4,an.normalize(),vi.crossVectors(n,an)),vi.normalize(),Ao.crossVectors(an,vi),r[0]=vi.x,r[4]=Ao.x,r[8]=an.x,r[1]=vi.y,r[5]=Ao.y,r[9]=an.y,r[2]=vi.z,r[6]=Ao.z,r[10]=an.z,this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,s=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],u=n[5],d=n[9],p=n[13],g=n[2],v=n[6],f=n[10],m=n[14],_=n[3],E=n[7],w=n[11],T=n[15],y=r[0],x=r[4],S=r[8],P=r[12],A=r[1],U=r[5],L=r[9],N=r[13],F=r[2],z=r[6],X=r[10],k=r[14],$=r[3],W=r[7],J=r[11],st=r[15];return s[0]=o*y+a*A+l*F+c*$,s[4]=o*x+a*U+l*z+c*W,s[8]=o*S+a*L+l*X+c*J,s[12]=o*P+a*N+l*k+c*st,s[1]=h*y+u*A+d*F+p*$,s[5]=h*x+u*U+d*z+p*W,s[9]=h*S+u*L+d*X+p*J,s[13]=h*P+u*N+d*k+p*st,s[2]=g*y+v*A+f*F+m*$,s[6]=g*x+v*U+f*z+m*W,s[10]=g*S+v*L+f*X+m*J,s[14]=g*P+v*N+f*k+m*st,s[3]=_*y+E*A+w*F+T*$,s[7]=_*x+E*U+w*z+T*W,s[11]=_*S+E*L+w*X+T*J,s[15]=_*P+E*N+w*k+T*st,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[4]*=t,e[8]*=t,e[12]*=t,e[1]*=t,e[5]*=t,e[9]*=t,e[13]*=t,e[2]*=t,e[6]*=t,e[10]*=t,e[14]*=t,e[3]*=t,e[7]*=t,e[11]*=t,e[15]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[4],r=t[8],s=t[12],o=t[1],a=t[5],l=t[9],c=t[13],h=t[2],u=t[6],d=t[10],p=t[14],g=t[3],v=t[7],f=t[11],m=t[15],_=l*p-c*d,E=a*p-c*u,w=a*d-l*u,T=o*p-c*h,y=o*d-l*h,x=o*u-a*h;return e*(v*_-f*E+m*w)-n*(g*_-f*T+m*y)+r*(g*E-v*T+m*x)-s*(g*w-v*y+f*x)}determinantAffine(){let t=this.elements,e=t[0],n=t[4],r=t[8],s=t[1],o=t[5],a=t[9],l=t[2],c=t[6],h=t[10];return e*(o*h-a*c)-n*(s*h-a*l)+r*(s*c-o*l)}transpose(){let t=this.elements,e;return e=t[1],t[1]=t[4],t[4]=e,e=t[2],t[2]=t[8],t[8]=e,e=t[6],t[6]=t[9],t[9]=e,e=t[3],t[3]=t[12],t[12]=e,e=t[7],t[7]=t[13],t[13]=e,e=t[11],t[11]=t[14],t[14]=e,this}setPosition(t,e,n){let r=this.elements;return t.isVector3?(r[12]=t.x,r[13]=t.y,r[14]=t.z):(r[12]=t,r[13]=e,r[14]=n),this}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],h=t[8],u=t[9],d=t[10],p=t[11],g=t[12],v=t[13],f=t[14],m=t[15],_=e*a-n*o,E=e*l-r*o,w=e*c-s*o,T=n*l-r*a,y=n*c-s*a,x=r*c-s*l,S=h*v-u*g,P=h*f-d*g,A=h*m-p*g,U=u*f-d*v,L=u*m-p*v,N=d*m-p*f,F=_*N-E*L+w*U+T*A-y*P+x*S;if(F===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let z=1/F;return t[0]=(a*N-l*L+c*U)*z,t[1]=(r*L-n*N-s*U)*z,t[2]=(v*x-f*y+m*T)*z,t[3]=(d*y-u*x-p*T)*z,t[4]=(l*A-o*N-c*P)*z,t[5]=(e*N-r*A+s*P)*z,t[6]=(f*w-g*x-m*E)*z,t[7]=(h*x-d*w+p*E)*z,t[8]=(o*L-a*A+c*S)*z,t[9]=(n*A-e*L-s*S)*z,t[10]=(g*y-v*w+m*_)*z,t[11]=(u*w-h*y-p*_)*z,t[12]=(a*P-o*U-l*S)*z,t[13]=(e*U-n*P+r*S)*z,t[14]=(v*E-g*T-f*_)*z,t[15]=(h*T-u*E+d*_)*z,this}scale(t){let e=this.elements,n=t.x,r=t.y,s=t.z;return e[0]*=n,e[4]*=r,e[8]*=s,e[1]*=n,e[5]*=r,e[9]*=s,e[2]*=n,e[6]*=r,e[10]*=s,e[3]*=n,e[7]*=r,e[11]*=s,this}getMaxScaleOnAxis(){let t=this.elements,e=t[0]*t[0]+t[1]*t[1]+t[2]*t[2],n=t[4]*t[4]+t[5]*t[5]+t[6]*t[6],r=t[8]*t[8]+t[9]*t[9]+t[10]*t[10];return Math.sqrt(Math.max(e,n,r))}makeTranslation(t,e,n){return t.isVector3?this.set(1,0,0,t.x,0,1,0,t.y,0,0,1,t.z,0,0,0,1):this.set(1,0,0,t,0,1,0,e,0,0,1,n,0,0,0,1),this}makeRotationX(t){let e=Math.cos(t),n=Math.sin(t);return this.set(1,0,0,0,0,e,-n,0,0,n,e,0,0,0,0,1),this}makeRotationY(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,0,n,0,0,1,0,0,-n,0,e,0,0,0,0,1),this}makeRotationZ(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,0,n,e,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(t,e){let n=Math.cos(e),r=Math.sin(e),s=1-n,o=t.x,a=t.y,l=t.z,c=s*o,h=s*a;return this.set(c*o+n,c*a-r*l,c*l+r*a,0,c*a+r*l,h*a+n,h*l-r*o,0,c*l-r*a,h*l+r*o,s*l*l+n,0,0,0,0,1),this}makeScale(t,e,n){return this.set(t,0,0,0,0,e,0,0,0,0,n,0,0,0,0,1),this}makeShear(t,e,n,r,s,o){return this.set(1,n,s,0,t,1,o,0,e,r,1,0,0,0,0,1),this}compose(t,e,n){let r=this.elements,s=e._x,o=e._y,a=e._z,l=e._w,c=s+s,h=o+o,u=a+a,d=s*c,p=s*h,g=s*u,v=o*h,f=o*u,m=a*u,_=l*c,E=l*h,w=l*u,T=n.x,y=n.y,x=n.z;return r[0]=(1-(v+m))*T,r[1]=(p+w)*T,r[2]=(g-E)*T,r[3]=0,r[4]=(p-w)*y,r[5]=(1-(d+m))*y,r[6]=(f+_)*y,r[7]=0,r[8]=(g+E)*x,r[9]=(f-_)*x,r[10]=(1-(d+v))*x,r[11]=0,r[12]=t.x,r[13]=t.y,r[14]=t.z,r[15]=1,this}decompose(t,e,n){let r=this.elements;t.x=r[12],t.y=r[13],t.z=r[14];let s=this.determinantAffine();if(s===0)return n.set(1,1,1),e.identity(),this;let o=cr.set(r[0],r[1],r[2]).length(),a=cr.set(r[4],r[5],r[6]).length(),l=cr.set(r[8],r[9],r[10]).length();s<0&&(o=-o),Rn.copy(this);let c=1/o,h=1/a,u=1/l;return Rn.elements[0]*=c,Rn.elements[1]*=c,Rn.elements[2]*=c,Rn.elements[4]*=h,Rn.elements[5]*=h,Rn.elements[6]*=h,Rn.elements[8]*=u,Rn.elements[9]*=u,Rn.elements[10]*=u,e.setFromRotationMatrix(Rn),n.x=o,n.y=a,n.z=l,this}makePerspective(t,e,n,r,s,o,a=yn,l=!1){let c=this.elements,h=2*s/(e-t),u=2*s/(n-r),d=(e+t)/(e-t),p=(n+r)/(n-r),g,v;if(l)g=s/(o-s),v=o*s/(o-s);else if(a===yn)g=-(o+s)/(o-s),v=-2*o*s/(o-s);else if(a===Ss)g=-o/(o-s),v=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=u,c[9]=p,c[13]=0,c[2]=0,c[6]=0,c[10]=g,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(t,e,n,r,s,o,a=yn,l=!1){let c=this.elements,h=2/(e-t),u=2/(n-r),d=-(e+t)/(e-t),p=-(n+r)/(n-r),g,v;if(l)g=1/(o-s),v=o/(o-s);else if(a===yn)g=-2/(o-s),v=-(o+s)/(o-s);else if(a===Ss)g=-1/(o-s),v=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=u,c[9]=0,c[13]=p,c[2]=0,c[6]=0,c[10]=g,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<16;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<16;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t[e+9]=n[9],t[e+10]=n[10],t[e+11]=n[11],t[e+12]=n[12],t[e+13]=n[13],t[e+14]=n[14],t[e+15]=n[15],t}},cr=new D,Rn=new Kt,a0=new D(0,0,0),l0=new D(1,1,1),vi=new D,Ao=new D,an=new D,Cd=new Kt,Pd=new be,Mi=class i{constructor(t=0,e=0,n=0,r=i.DEFAULT_ORDER){this.isEuler=!0,this._x=t,this._y=e,this._z=n,this._order=r}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get order(){return this._order}set order(t){this._order=t,this._onChangeCallback()}set(t,e,n,r=this._order){return this._x=t,this._y=e,this._z=n,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(t){return this._x=t._x,this._y=t._y,this._z=t._z,this._order=t._order,this._onChangeCallback(),this}setFromRotationMatrix(t,e=this._order,n=!0){let r=t.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],h=r[9],u=r[2],d=r[6],p=r[10];switch(e){case"XYZ":this._y=Math.asin(Wt(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,p),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Wt(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,p),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-u,s),this._z=0);break;case"ZXY":this._x=Math.asin(Wt(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-u,p),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-Wt(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(d,p),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Wt(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-u,s)):(this._x=0,this._y=Math.atan2(a,p));break;case"XZY":this._z=Math.asin(-Wt(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-h,p),this._y=0);break;default:Lt("Euler: .setFromRotationMatrix() encountered an unknown order: "+e)}return this._order=e,n===!0&&this._onChangeCallback(),this}setFromQuaternion(t,e,n){return Cd.makeRotationFromQuaternion(t),this.setFromRotationMatrix(Cd,e,n)}setFromVector3(t,e=this._order){return this.set(t.x,t.y,t.z,e)}reorder(t){return Pd.setFromEuler(this),this.setFromQuaternion(Pd,t)}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._order===this._order}fromArray(t){return this._x=t[0],this._y=t[1],this._z=t[2],t[3]!==void 0&&(this._order=t[3]),this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._order,t}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Mi.DEFAULT_ORDER="XYZ";var Er=class{constructor(){this.mask=1}set(t){this.mask=(1<<t|0)>>>0}enable(t){this.mask|=1<<t|0}enableAll(){this.mask=-1}toggle(t){this.mask^=1<<t|0}disable(t){this.mask&=~(1<<t|0)}disableAll(){this.mask=0}test(t){return(this.mask&t.mask)!==0}isEnabled(t){return(this.mask&(1<<t|0))!==0}},c0=0,Id=new D,hr=new be,ii=new Kt,Ro=new D,fs=new D,h0=new D,u0=new be,Ld=new D(1,0,0),Nd=new D(0,1,0),Dd=new D(0,0,1),Ud={type:"added"},d0={type:"removed"},ur={type:"childadded",child:null},Gc={type:"childremoved",child:null},Hc=!0,Wc=!0,bn=class i extends Ln{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:c0++}),this.uuid=Or(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let t=new D,e=new Mi,n=new be,r=new D(1,1,1);function s(){n.setFromEuler(e,!1)}function o(){e.setFromQuaternion(n,void 0,!1)}e._onChange(s),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:t},rotation:{configurable:!0,enumerable:!0,value:e},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new Kt},normalMatrix:{value:new Bt}}),this.matrix=new Kt,this.matrixWorld=new Kt,this.matrixAutoUpdate=Hc,this.matrixWorldAutoUpdate=Wc,this.matrixWorldNeedsUpdate=!1,this.layers=new Er,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(t){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(t),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(t){return this.quaternion.premultiply(t),this}setRotationFromAxisAngle(t,e){this.quaternion.setFromAxisAngle(t,e)}setRotationFromEuler(t){this.quaternion.setFromEuler(t,!0)}setRotationFromMatrix(t){this.quaternion.setFromRotationMatrix(t)}setRotationFromQuaternion(t){this.quaternion.copy(t)}rotateOnAxis(t,e){return hr.setFromAxisAngle(t,e),this.quaternion.multiply(hr),this}rotateOnWorldAxis(t,e){return hr.setFromAxisAngle(t,e),this.quaternion.premultiply(hr),this}rotateX(t){return this.rotateOnAxis(Ld,t)}rotateY(t){return this.rotateOnAxis(Nd,t)}rotateZ(t){return this.rotateOnAxis(Dd,t)}translateOnAxis(t,e){return Id.copy(t).applyQuaternion(this.quaternion),this.position.add(Id.multiplyScalar(e)),this}translateX(t){return this.translateOnAxis(Ld,t)}translateY(t){return this.translateOnAxis(Nd,t)}translateZ(t){return this.translateOnAxis(Dd,t)}localToWorld(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(this.matrixWorld)}worldToLocal(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(ii.copy(this.matrixWorld).invert())}lookAt(t,e,n){t.isVector3?Ro.copy(t):Ro.set(t,e,n);let r=this.parent;this.updateWorldMatrix(!0,!1),fs.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?ii.lookAt(fs,Ro,this.up):ii.lookAt(Ro,fs,this.up),this.quaternion.setFromRotationMatrix(ii),r&&(ii.extractRotation(r.matrixWorld),hr.setFromRotationMatrix(ii),this.quaternion.premultiply(hr.invert()))}add(t){if(arguments.length>1){for(let e=0;e<arguments.length;e++)this.add(arguments[e]);return this}return t===this?(Nt("Object3D.add: object can't be added as a child of itself.",t),this):(t&&t.isObject3D?(t.removeFromParent(),t.parent=this,this.children.push(t),t.dispatchEvent(Ud),ur.child=t,this.dispatchEvent(ur),ur.child=null):Nt("Object3D.add: object not an instance of THREE.Object3D.",t),this)}remove(t){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let e=this.children.indexOf(t);return e!==-1&&(t.parent=null,this.children.splice(e,1),t.dispatchEvent(d0),Gc.child=t,this.dispatchEvent(Gc),Gc.child=null),this}removeFromParent(){let t=this.parent;return t!==null&&t.remove(this),this}clear(){return this.remove(...this.children)}attach(t){return this.updateWorldMatrix(!0,!1),ii.copy(this.matrixWorld).invert(),t.parent!==null&&(t.parent.updateWorldMatrix(!0,!1),ii.multiply(t.parent.matrixWorld)),t.applyMatrix4(ii),t.removeFromParent(),t.parent=this,this.children.push(t),t.updateWorldMatrix(!1,!0),t.dispatchEvent(Ud),ur.child=t,this.dispatchEvent(ur),ur.child=null,this}getObjectById(t){return this.getObjectByProperty("id",t)}getObjectByName(t){return this.getObjectByProperty("name",t)}getObjectByProperty(t,e){if(this[t]===e)return this;for(let n=0,r=this.children.length;n<r;n++){let o=this.children[n].getObjectByProperty(t,e);if(o!==void 0)return o}}getObjectsByProperty(t,e,n=[]){this[t]===e&&n.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(t,e,n);return n}getWorldPosition(t){return this.updateWorldMatrix(!0,!1),t.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(fs,t,h0),t}getWorldScale(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(fs,u0,t),t}getWorldDirection(t){this.updateWorldMatrix(!0,!1);let e=this.matrixWorld.elements;return t.set(e[8],e[9],e[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(t){t(this);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].traverse(t)}traverseVisible(t){if(this.visible===!1)return;t(this);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].traverseVisible(t)}traverseAncestors(t){let e=this.parent;e!==null&&(t(e),e.traverseAncestors(t))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let t=this.pivot;if(t!==null){let e=t.x,n=t.y,r=t.z,s=this.matrix.elements;s[12]+=e-s[0]*e-s[4]*n-s[8]*r,s[13]+=n-s[1]*e-s[5]*n-s[9]*r,s[14]+=r-s[2]*e-s[6]*n-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(t){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||t)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,t=!0);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].updateMatrixWorld(t)}updateWorldMatrix(t,e,n=!1){let r=this.parent;if(t===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),e===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(t){let e=t===void 0||typeof t=="string",n={};e&&(t={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(t))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(t),r.indirectTexture=this._indirectTexture.toJSON(t),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(t)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(t)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(t).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(t).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(t.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let u=l[c];s(t.shapes,u)}else s(t.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(t.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(t.materials,this.material[l]));r.material=a}else r.material=s(t.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(t).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(t.animations,l))}}if(e){let a=o(t.geometries),l=o(t.materials),c=o(t.textures),h=o(t.images),u=o(t.shapes),d=o(t.skeletons),p=o(t.animations),g=o(t.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&(n.images=h),u.length>0&&(n.shapes=u),d.length>0&&(n.skeletons=d),p.length>0&&(n.animations=p),g.length>0&&(n.nodes=g)}return n.object=r,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(t){return new this.constructor().copy(this,t)}copy(t,e=!0){if(this.name=t.name,this.up.copy(t.up),this.position.copy(t.position),this.rotation.order=t.rotation.order,this.quaternion.copy(t.quaternion),this.scale.copy(t.scale),this.pivot=t.pivot!==null?t.pivot.clone():null,this.matrix.copy(t.matrix),this.matrixWorld.copy(t.matrixWorld),this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrixWorldAutoUpdate=t.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=t.matrixWorldNeedsUpdate,this.layers.mask=t.layers.mask,this.visible=t.visible,this.castShadow=t.castShadow,this.receiveShadow=t.receiveShadow,this.frustumCulled=t.frustumCulled,this.renderOrder=t.renderOrder,this.static=t.static,this.animations=t.animations.slice(),this.userData=JSON.parse(JSON.stringify(t.userData)),e===!0)for(let n=0;n<t.children.length;n++){let r=t.children[n];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Wn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Hc}static set DEFAULT_MATRIX_AUTO_UPDATE(t){Wn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Hc=t}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Wn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Wc}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(t){Wn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Wc=t}};bn.DEFAULT_UP=new D(0,1,0);var Xe=class extends bn{constructor(){super(),this.isGroup=!0,this.type="Group"}},f0={type:"move"},Tr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Xe,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Xe,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new D,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new D),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Xe,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new D,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new D,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(t){return this._targetRay!==null&&this._targetRay.dispatchEvent(t),this._grip!==null&&this._grip.dispatchEvent(t),this._hand!==null&&this._hand.dispatchEvent(t),this}connect(t){if(t&&t.hand){let e=this._hand;if(e)for(let n of t.hand.values())this._getHandJoint(e,n)}return this.dispatchEvent({type:"connected",data:t}),this}disconnect(t){return this.dispatchEvent({type:"disconnected",data:t}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(t,e,n){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(t&&e.session.visibilityState!=="visible-blurred"){if(c&&t.hand){o=!0;for(let v of t.hand.values()){let f=e.getJointPose(v,n),m=this._getHandJoint(c,v);f!==null&&(m.matrix.fromArray(f.transform.matrix),m.matrix.decompose(m.position,m.quaternion,m.scale),m.matrixWorldNeedsUpdate=!0,m.jointRadius=f.radius),m.visible=f!==null}let h=c.joints["index-finger-tip"],u=c.joints["thumb-tip"],d=h.position.distanceTo(u.position),p=.02,g=.005;c.inputState.pinching&&d>p+g?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:t.handedness,target:this})):!c.inputState.pinching&&d<=p-g&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:t.handedness,target:this}))}else l!==null&&t.gripSpace&&(s=e.getPose(t.gripSpace,n),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:t,target:this})));a!==null&&(r=e.getPose(t.targetRaySpace,n),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(f0)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(t,e){if(t.joints[e.jointName]===void 0){let n=new Xe;n.matrixAutoUpdate=!1,n.visible=!1,t.joints[e.jointName]=n,t.add(n)}return t.joints[e.jointName]}},Gf={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Cn={h:0,s:0,l:0},Vi={h:0,s:0,l:0};function Xc(i,t,e){return e<0&&(e+=1),e>1&&(e-=1),e<1/6?i+(t-i)*6*e:e<1/2?t:e<2/3?i+(t-i)*6*(2/3-e):i}var qt=class{constructor(t,e,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(t,e,n)}set(t,e,n){if(e===void 0&&n===void 0){let r=t;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(t,e,n);return this}setScalar(t){return this.r=t,this.g=t,this.b=t,this}setHex(t,e=Ze){return t=Math.floor(t),this.r=(t>>16&255)/255,this.g=(t>>8&255)/255,this.b=(t&255)/255,$t.colorSpaceToWorking(this,e),this}setRGB(t,e,n,r=$t.workingColorSpace){return this.r=t,this.g=e,this.b=n,$t.colorSpaceToWorking(this,r),this}setHSL(t,e,n,r=$t.workingColorSpace){if(t=Hh(t,1),e=Wt(e,0,1),n=Wt(n,0,1),e===0)this.r=this.g=this.b=n;else{let s=n<=.5?n*(1+e):n+e-n*e,o=2*n-s;this.r=Xc(o,s,t+1/3),this.g=Xc(o,s,t),this.b=Xc(o,s,t-1/3)}return $t.colorSpaceToWorking(this,r),this}setStyle(t,e=Ze){function n(s){s!==void 0&&parseFloat(s)<1&&Lt("Color: Alpha component of "+t+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(t)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,e);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,e);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,e);break;default:Lt("Color: Unknown color model "+t)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(t)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,e);if(o===6)return this.setHex(parseInt(s,16),e);Lt("Color: Invalid hex color "+t)}else if(t&&t.length>0)return this.setColorName(t,e);return this}setColorName(t,e=Ze){let n=Gf[t.toLowerCase()];return n!==void 0?this.setHex(n,e):Lt("Color: Unknown color "+t),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(t){return this.r=t.r,this.g=t.g,this.b=t.b,this}copySRGBToLinear(t){return this.r=li(t.r),this.g=li(t.g),this.b=li(t.b),this}copyLinearToSRGB(t){return this.r=br(t.r),this.g=br(t.g),this.b=br(t.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(t=Ze){return $t.workingToColorSpace(We.copy(this),t),Math.round(Wt(We.r*255,0,255))*65536+Math.round(Wt(We.g*255,0,255))*256+Math.round(Wt(We.b*255,0,255))}getHexString(t=Ze){return("000000"+this.getHex(t).toString(16)).slice(-6)}getHSL(t,e=$t.workingColorSpace){$t.workingToColorSpace(We.copy(this),e);let n=We.r,r=We.g,s=We.b,o=Math.max(n,r,s),a=Math.min(n,r,s),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let u=o-a;switch(c=h<=.5?u/(o+a):u/(2-o-a),o){case n:l=(r-s)/u+(r<s?6:0);break;case r:l=(s-n)/u+2;break;case s:l=(n-r)/u+4;break}l/=6}return t.h=l,t.s=c,t.l=h,t}getRGB(t,e=$t.workingColorSpace){return $t.workingToColorSpace(We.copy(this),e),t.r=We.r,t.g=We.g,t.b=We.b,t}getStyle(t=Ze){$t.workingToColorSpace(We.copy(this),t);let e=We.r,n=We.g,r=We.b;return t!==Ze?`color(${t} ${e.toFixed(3)} ${n.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(e*255)},${Math.round(n*255)},${Math.round(r*255)})`}offsetHSL(t,e,n){return this.getHSL(Cn),this.setHSL(Cn.h+t,Cn.s+e,Cn.l+n)}add(t){return this.r+=t.r,this.g+=t.g,this.b+=t.b,this}addColors(t,e){return this.r=t.r+e.r,this.g=t.g+e.g,this.b=t.b+e.b,this}addScalar(t){return this.r+=t,this.g+=t,this.b+=t,this}sub(t){return this.r=Math.max(0,this.r-t.r),this.g=Math.max(0,this.g-t.g),this.b=Math.max(0,this.b-t.b),this}multiply(t){return this.r*=t.r,this.g*=t.g,this.b*=t.b,this}multiplyScalar(t){return this.r*=t,this.g*=t,this.b*=t,this}lerp(t,e){return this.r+=(t.r-this.r)*e,this.g+=(t.g-this.g)*e,this.b+=(t.b-this.b)*e,this}lerpColors(t,e,n){return this.r=t.r+(e.r-t.r)*n,this.g=t.g+(e.g-t.g)*n,this.b=t.b+(e.b-t.b)*n,this}lerpHSL(t,e){this.getHSL(Cn),t.getHSL(Vi),Cn.s===0&&(Cn.h=Vi.h),Vi.s===0&&(Vi.h=Cn.h);let n=_s(Cn.h,Vi.h,e),r=_s(Cn.s,Vi.s,e),s=_s(Cn.l,Vi.l,e);return this.setHSL(n,r,s),this}setFromVector3(t){return this.r=t.x,this.g=t.y,this.b=t.z,this}applyMatrix3(t){let e=this.r,n=this.g,r=this.b,s=t.elements;return this.r=s[0]*e+s[3]*n+s[6]*r,this.g=s[1]*e+s[4]*n+s[7]*r,this.b=s[2]*e+s[5]*n+s[8]*r,this}equals(t){return t.r===this.r&&t.g===this.g&&t.b===this.b}fromArray(t,e=0){return this.r=t[e],this.g=t[e+1],this.b=t[e+2],this}toArray(t=[],e=0){return t[e]=this.r,t[e+1]=this.g,t[e+2]=this.b,t}fromBufferAttribute(t,e){return this.r=t.getX(e),this.g=t.getY(e),this.b=t.getZ(e),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},We=new qt;qt.NAMES=Gf;var Ts=class extends bn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Mi,this.environmentIntensity=1,this.environmentRotation=new Mi,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(t,e){return super.copy(t,e),this.background=t.background!==null?t.background.clone():null,this.environment=t.environment!==null?t.environment.clone():null,this.fog=t.fog!==null?t.fog.clone():null,this.backgroundBlurriness=t.backgroundBlurriness,this.backgroundIntensity=t.backgroundIntensity,this.backgroundRotation.copy(t.backgroundRotation),this.environmentIntensity=t.environmentIntensity,this.environmentRotation.copy(t.environmentRotation),this.overrideMaterial=t.overrideMaterial!==null?t.overrideMaterial.clone():null,this.matrixAutoUpdate=t.matrixAutoUpdate,this}toJSON(t){let e=super.toJSON(t);return this.fog!==null&&(e.object.fog=this.fog.toJSON()),e.object.backgroundBlurriness=this.backgroundBlurriness,e.object.backgroundIntensity=this.backgroundIntensity,e.object.backgroundRotation=this.backgroundRotation.toArray(),e.object.environmentIntensity=this.environmentIntensity,e.object.environmentRotation=this.environmentRotation.toArray(),e}},Pn=new D,ri=new D,qc=new D,si=new D,dr=new D,fr=new D,Od=new D,Yc=new D,$c=new D,Zc=new D,Kc=new ae,Jc=new ae,jc=new ae,As=class i{constructor(t=new D,e=new D,n=new D){this.a=t,this.b=e,this.c=n}static getNormal(t,e,n,r){r.subVectors(n,e),Pn.subVectors(t,e),r.cross(Pn);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(t,e,n,r,s){Pn.subVectors(r,e),ri.subVectors(n,e),qc.subVectors(t,e);let o=Pn.dot(Pn),a=Pn.dot(ri),l=Pn.dot(qc),c=ri.dot(ri),h=ri.dot(qc),u=o*c-a*a;if(u===0)return s.set(0,0,0),null;let d=1/u,p=(c*l-a*h)*d,g=(o*h-a*l)*d;return s.set(1-p-g,g,p)}static containsPoint(t,e,n,r){return this.getBarycoord(t,e,n,r,si)===null?!1:si.x>=0&&si.y>=0&&si.x+si.y<=1}static getInterpolation(t,e,n,r,s,o,a,l){return this.getBarycoord(t,e,n,r,si)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,si.x),l.addScaledVector(o,si.y),l.addScaledVector(a,si.z),l)}static getInterpolatedAttribute(t,e,n,r,s,o){return Kc.setScalar(0),Jc.setScalar(0),jc.setScalar(0),Kc.fromBufferAttribute(t,e),Jc.fromBufferAttribute(t,n),jc.fromBufferAttribute(t,r),o.setScalar(0),o.addScaledVector(Kc,s.x),o.addScaledVector(Jc,s.y),o.addScaledVector(jc,s.z),o}static isFrontFacing(t,e,n,r){return Pn.subVectors(n,e),ri.subVectors(t,e),Pn.cross(ri).dot(r)<0}set(t,e,n){return this.a.copy(t),this.b.copy(e),this.c.copy(n),this}setFromPointsAndIndices(t,e,n,r){return this.a.copy(t[e]),this.b.copy(t[n]),this.c.copy(t[r]),this}setFromAttributeAndIndices(t,e,n,r){return this.a.fromBufferAttribute(t,e),this.b.fromBufferAttribute(t,n),this.c.fromBufferAttribute(t,r),this}clone(){return new this.constructor().copy(this)}copy(t){return this.a.copy(t.a),this.b.copy(t.b),this.c.copy(t.c),this}getArea(){return Pn.subVectors(this.c,this.b),ri.subVectors(this.a,this.b),Pn.cross(ri).length()*.5}getMidpoint(t){return t.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(t){return i.getNormal(this.a,this.b,this.c,t)}getPlane(t){return t.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(t,e){return i.getBarycoord(t,this.a,this.b,this.c,e)}getInterpolation(t,e,n,r,s){return i.getInterpolation(t,this.a,this.b,this.c,e,n,r,s)}containsPoint(t){return i.containsPoint(t,this.a,this.b,this.c)}isFrontFacing(t){return i.isFrontFacing(this.a,this.b,this.c,t)}intersectsBox(t){return t.intersectsTriangle(this)}closestPointToPoint(t,e){let n=this.a,r=this.b,s=this.c,o,a;dr.subVectors(r,n),fr.subVectors(s,n),Yc.subVectors(t,n);let l=dr.dot(Yc),c=fr.dot(Yc);if(l<=0&&c<=0)return e.copy(n);$c.subVectors(t,r);let h=dr.dot($c),u=fr.dot($c);if(h>=0&&u<=h)return e.copy(r);let d=l*u-h*c;if(d<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),e.copy(n).addScaledVector(dr,o);Zc.subVectors(t,s);let p=dr.dot(Zc),g=fr.dot(Zc);if(g>=0&&p<=g)return e.copy(s);let v=p*c-l*g;if(v<=0&&c>=0&&g<=0)return a=c/(c-g),e.copy(n).addScaledVector(fr,a);let f=h*g-p*u;if(f<=0&&u-h>=0&&p-g>=0)return Od.subVectors(s,r),a=(u-h)/(u-h+(p-g)),e.copy(r).addScaledVector(Od,a);let m=1/(f+v+d);return o=v*m,a=d*m,e.copy(n).addScaledVector(dr,o).addScaledVector(fr,a)}equals(t){return t.a.equals(this.a)&&t.b.equals(this.b)&&t.c.equals(this.c)}},hn=class{constructor(t=new D(1/0,1/0,1/0),e=new D(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=t,this.max=e}set(t,e){return this.min.copy(t),this.max.copy(e),this}setFromArray(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e+=3)this.expandByPoint(In.fromArray(t,e));return this}setFromBufferAttribute(t){this.makeEmpty();for(let e=0,n=t.count;e<n;e++)this.expandByPoint(In.fromBufferAttribute(t,e));return this}setFromPoints(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e++)this.expandByPoint(t[e]);return this}setFromCenterAndSize(t,e){let n=In.copy(e).multiplyScalar(.5);return this.min.copy(t).sub(n),this.max.copy(t).add(n),this}setFromObject(t,e=!1){return this.makeEmpty(),this.expandByObject(t,e)}clone(){return new this.constructor().copy(this)}copy(t){return this.min.copy(t.min),this.max.copy(t.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(t){return this.isEmpty()?t.set(0,0,0):t.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(t){return this.isEmpty()?t.set(0,0,0):t.subVectors(this.max,this.min)}expandByPoint(t){return this.min.min(t),this.max.max(t),this}expandByVector(t){return this.min.sub(t),this.max.add(t),this}expandByScalar(t){return this.min.addScalar(-t),this.max.addScalar(t),this}expandByObject(t,e=!1){t.updateWorldMatrix(!1,!1);let n=t.geometry;if(n!==void 0){let s=n.getAttribute("position");if(e===!0&&s!==void 0&&t.isInstancedMesh!==!0&&t.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)t.isMesh===!0?t.getVertexPosition(o,In):In.fromBufferAttribute(s,o),In.applyMatrix4(t.matrixWorld),this.expandByPoint(In);else t.boundingBox!==void 0?(t.boundingBox===null&&t.computeBoundingBox(),Co.copy(t.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Co.copy(n.boundingBox)),Co.applyMatrix4(t.matrixWorld),this.union(Co)}let r=t.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],e);return this}containsPoint(t){return t.x>=this.min.x&&t.x<=this.max.x&&t.y>=this.min.y&&t.y<=this.max.y&&t.z>=this.min.z&&t.z<=this.max.z}containsBox(t){return this.min.x<=t.min.x&&t.max.x<=this.max.x&&this.min.y<=t.min.y&&t.max.y<=this.max.y&&this.min.z<=t.min.z&&t.max.z<=this.max.z}getParameter(t,e){return e.set((t.x-this.min.x)/(this.max.x-this.min.x),(t.y-this.min.y)/(this.max.y-this.min.y),(t.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(t){return t.max.x>=this.min.x&&t.min.x<=this.max.x&&t.max.y>=this.min.y&&t.min.y<=this.max.y&&t.max.z>=this.min.z&&t.min.z<=this.max.z}intersectsSphere(t){return t.isEmpty()?!1:(this.clampPoint(t.center,In),In.distanceToSquared(t.center)<=t.radius*t.radius)}intersectsPlane(t){let e,n;return t.normal.x>0?(e=t.normal.x*this.min.x,n=t.normal.x*this.max.x):(e=t.normal.x*this.max.x,n=t.normal.x*this.min.x),t.normal.y>0?(e+=t.normal.y*this.min.y,n+=t.normal.y*this.max.y):(e+=t.normal.y*this.max.y,n+=t.normal.y*this.min.y),t.normal.z>0?(e+=t.normal.z*this.min.z,n+=t.normal.z*this.max.z):(e+=t.normal.z*this.max.z,n+=t.normal.z*this.min.z),e<=-t.constant&&n>=-t.constant}intersectsTriangle(t){if(this.isEmpty()||(this.getCenter(ps),Po.subVectors(this.max,ps),pr.subVectors(t.a,ps),mr.subVectors(t.b,ps),gr.subVectors(t.c,ps),!Qc(p0,pr,mr,gr,Po)))return!1;_i.subVectors(mr,pr),yi.subVectors(gr,mr),Gi.subVectors(pr,gr);let e=[0,-_i.z,_i.y,0,-yi.z,yi.y,0,-Gi.z,Gi.y,_i.z,0,-_i.x,yi.z,0,-yi.x,Gi.z,0,-Gi.x,-_i.y,_i.x,0,-yi.y,yi.x,0,-Gi.y,Gi.x,0];return Qc(e,pr,mr,gr,Po)?(Io.crossVectors(_i,yi),e=[Io.x,Io.y,Io.z],Qc(e,pr,mr,gr,Po)):!1}clampPoint(t,e){return e.copy(t).clamp(this.min,this.max)}distanceToPoint(t){return this.clampPoint(t,In).distanceTo(t)}getBoundingSphere(t){return this.isEmpty()?t.makeEmpty():(this.getCenter(t.center),t.radius=this.getSize(In).length()*.5),t}intersect(t){return this.min.max(t.min),this.max.min(t.max),this.isEmpty()&&this.makeEmpty(),this}union(t){return this.min.min(t.min),this.max.max(t.max),this}applyMatrix4(t){return this.isEmpty()?this:(oi[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(t),oi[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(t),oi[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(t),oi[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(t),oi[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(t),oi[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(t),oi[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(t),oi[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(t),this.setFromPoints(oi),this)}translate(t){return this.min.add(t),this.max.add(t),this}equals(t){return t.min.equals(this.min)&&t.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(t){return this.min.fromArray(t.min),this.max.fromArray(t.max),this}},oi=[new D,new D,new D,new D,new D,new D,new D,new D],In=new D,Co=new hn,pr=new D,mr=new D,gr=new D,_i=new D,yi=new D,Gi=new D,ps=new D,Po=new D,Io=new D,Hi=new D,p0=[1,0,0,0,1,0,0,0,1];function Qc(i,t,e,n,r){for(let s=0,o=i.length-3;s<=o;s+=3){Hi.fromArray(i,s);let a=r.x*Math.abs(Hi.x)+r.y*Math.abs(Hi.y)+r.z*Math.abs(Hi.z),l=t.dot(Hi),c=e.dot(Hi),h=n.dot(Hi);if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var Ee=new D,Lo=new Et,m0=0,tn=class extends Ln{constructor(t,e,n=!1){if(super(),Array.isArray(t))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:m0++}),this.name="",this.array=t,this.itemSize=e,this.count=t!==void 0?t.length/e:0,this.normalized=n,this.usage=Uf,this.updateRanges=[],this.gpuType=Mn,this.version=0,this._normalizationScale=t!==void 0?Wh(t):void 0}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.name=t.name,this.array=new t.array.constructor(t.array),this.itemSize=t.itemSize,this.count=t.count,this.normalized=t.normalized,this.usage=t.usage,this.gpuType=t.gpuType,this._normalizationScale=t._normalizationScale,this}copyAt(t,e,n){t*=this.itemSize,n*=e.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[t+r]=e.array[n+r];return this}copyArray(t){return this.array.set(t),this}applyMatrix3(t){if(this.itemSize===2)for(let e=0,n=this.count;e<n;e++)Lo.fromBufferAttribute(this,e),Lo.applyMatrix3(t),this.setXY(e,Lo.x,Lo.y);else if(this.itemSize===3)for(let e=0,n=this.count;e<n;e++)Ee.fromBufferAttribute(this,e),Ee.applyMatrix3(t),this.setXYZ(e,Ee.x,Ee.y,Ee.z);return this}applyMatrix4(t){for(let e=0,n=this.count;e<n;e++)Ee.fromBufferAttribute(this,e),Ee.applyMatrix4(t),this.setXYZ(e,Ee.x,Ee.y,Ee.z);return this}applyNormalMatrix(t){for(let e=0,n=this.count;e<n;e++)Ee.fromBufferAttribute(this,e),Ee.applyNormalMatrix(t),this.setXYZ(e,Ee.x,Ee.y,Ee.z);return this}transformDirection(t){for(let e=0,n=this.count;e<n;e++)Ee.fromBufferAttribute(this,e),Ee.transformDirection(t),this.setXYZ(e,Ee.x,Ee.y,Ee.z);return this}set(t,e=0){return this.array.set(t,e),this}getComponent(t,e){let n=this.array[t*this.itemSize+e];return this.normalized&&(n=this._denormalize(n)),n}setComponent(t,e,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+e]=n,this}getX(t){let e=this.array[t*this.itemSize];return this.normalized&&(e=this._denormalize(e)),e}setX(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize]=e,this}getY(t){let e=this.array[t*this.itemSize+1];return this.normalized&&(e=this._denormalize(e)),e}setY(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+1]=e,this}getZ(t){let e=this.array[t*this.itemSize+2];return this.normalized&&(e=this._denormalize(e)),e}setZ(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+2]=e,this}getW(t){let e=this.array[t*this.itemSize+3];return this.normalized&&(e=this._denormalize(e)),e}setW(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+3]=e,this}setXY(t,e,n){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n)),this.array[t+0]=e,this.array[t+1]=n,this}setXYZ(t,e,n,r){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=r,this}setXYZW(t,e,n,r,s){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r),s=this._normalize(s)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=r,this.array[t+3]=s,this}onUpload(t){return this.onUploadCallback=t,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let t={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return t.name=this.name,t.usage=this.usage,t.gpuType=this.gpuType,t}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(t){let e=this._normalizationScale;return e!==void 0?Math.max(t/e,-1):zf(t,this.array)}_normalize(t){let e=this._normalizationScale;return e!==void 0?Math.round(t*e):Vf(t,this.array)}};var Rs=class extends tn{constructor(t,e,n){super(new Uint16Array(t),e,n)}};var Cs=class extends tn{constructor(t,e,n){super(new Uint32Array(t),e,n)}};var se=class extends tn{constructor(t,e,n){super(new Float32Array(t),e,n)}},g0=new hn,ms=new D,th=new D,qn=class{constructor(t=new D,e=-1){this.isSphere=!0,this.center=t,this.radius=e}set(t,e){return this.center.copy(t),this.radius=e,this}setFromPoints(t,e){let n=this.center;e!==void 0?n.copy(e):g0.setFromPoints(t).getCenter(n);let r=0;for(let s=0,o=t.length;s<o;s++)r=Math.max(r,n.distanceToSquared(t[s]));return this.radius=Math.sqrt(r),this}copy(t){return this.center.copy(t.center),this.radius=t.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(t){return this.radius>=0&&t.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(t){return t.distanceTo(this.center)-this.radius}intersectsSphere(t){if(this.isEmpty()||t.isEmpty())return!1;let e=this.radius+t.radius;return t.center.distanceToSquared(this.center)<=e*e}intersectsBox(t){return t.intersectsSphere(this)}intersectsPlane(t){return Math.abs(t.distanceToPoint(this.center))<=this.radius}clampPoint(t,e){let n=this.center.distanceToSquared(t);return e.copy(t),n>this.radius*this.radius&&(e.sub(this.center).normalize(),e.multiplyScalar(this.radius).add(this.center)),e}getBoundingBox(t){return this.isEmpty()?(t.makeEmpty(),t):(t.set(this.center,this.center),t.expandByScalar(this.radius),t)}applyMatrix4(t){return this.center.applyMatrix4(t),this.radius=this.radius*t.getMaxScaleOnAxis(),this}translate(t){return this.center.add(t),this}expandByPoint(t){if(this.isEmpty())return this.center.copy(t),this.radius=0,this;ms.subVectors(t,this.center);let e=ms.lengthSq();if(e>this.radius*this.radius){let n=Math.sqrt(e),r=(n-this.radius)*.5;this.center.addScaledVector(ms,r/n),this.radius+=r}return this}union(t){return t.isEmpty()?this:this.isEmpty()?(this.copy(t),this):(this.center.equals(t.center)===!0?this.radius=Math.max(this.radius,t.radius):(th.subVectors(t.center,this.center).setLength(t.radius),this.expandByPoint(ms.copy(t.center).add(th)),this.expandByPoint(ms.copy(t.center).sub(th))),this)}equals(t){return t.center.equals(this.center)&&t.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(t){return this.radius=t.radius,this.center.fromArray(t.center),this}},x0=0,_n=new Kt,eh=new bn,xr=new D,ln=new hn,gs=new hn,Vn=new D,No=new D,Do=new D,Te=class i extends Ln{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:x0++}),this.uuid=Or(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(t){return Array.isArray(t)?this.index=new(zg(t)?Cs:Rs)(t,1):this.index=t,this}setIndirect(t,e=0){return this.indirect=t,this.indirectOffset=e,this}getIndirect(){return this.indirect}getAttribute(t){return this.attributes[t]}setAttribute(t,e){return this.attributes[t]=e,this}deleteAttribute(t){return delete this.attributes[t],this}hasAttribute(t){return this.attributes[t]!==void 0}addGroup(t,e,n=0){this.groups.push({start:t,count:e,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(t,e){this.drawRange.start=t,this.drawRange.count=e}applyMatrix4(t){let e=this.attributes.position;e!==void 0&&(e.applyMatrix4(t),e.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let s=new Bt().getNormalMatrix(t);n.applyNormalMatrix(s),n.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(t),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(t){return _n.makeRotationFromQuaternion(t),this.applyMatrix4(_n),this}rotateX(t){return _n.makeRotationX(t),this.applyMatrix4(_n),this}rotateY(t){return _n.makeRotationY(t),this.applyMatrix4(_n),this}rotateZ(t){return _n.makeRotationZ(t),this.applyMatrix4(_n),this}translate(t,e,n){return _n.makeTranslation(t,e,n),this.applyMatrix4(_n),this}scale(t,e,n){return _n.makeScale(t,e,n),this.applyMatrix4(_n),this}lookAt(t){return eh.lookAt(t),eh.updateMatrix(),this.applyMatrix4(eh.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(xr).negate(),this.translate(xr.x,xr.y,xr.z),this}setFromPoints(t){let e=this.getAttribute("position");if(e===void 0){let n=[];for(let r=0,s=t.length;r<s;r++){let o=t[r];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new se(n,3))}else{let n=Math.min(t.length,e.count);for(let r=0;r<n;r++){let s=t[r];e.setXYZ(r,s.x,s.y,s.z||0)}t.length>e.count&&Lt("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),e.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new hn);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&t.isGLBufferAttribute){Nt("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new D(-1/0,-1/0,-1/0),new D(1/0,1/0,1/0));return}if(t!==void 0){if(this.boundingBox.setFromBufferAttribute(t),e)for(let n=0,r=e.length;n<r;n++){let s=e[n];ln.setFromBufferAttribute(s),this.morphTargetsRelative?(No.addVectors(this.boundingBox.min,ln.min),Do.addVectors(this.boundingBox.max,ln.max),this.boundingBox.expandByPoint(No),this.boundingBox.expandByPoint(Do)):(this.boundingBox.expandByPoint(ln.min),this.boundingBox.expandByPoint(ln.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Nt('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new qn);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&t.isGLBufferAttribute){Nt("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new D,1/0);return}if(t){let n=this.boundingSphere.center;if(ln.setFromBufferAttribute(t),e)for(let s=0,o=e.length;s<o;s++){let a=e[s];gs.setFromBufferAttribute(a),this.morphTargetsRelative?(No.addVectors(ln.min,gs.min),Do.addVectors(ln.max,gs.max),ln.expandByPoint(No),ln.expandByPoint(Do)):(ln.expandByPoint(gs.min),ln.expandByPoint(gs.max))}ln.getCenter(n);let r=0;for(let s=0,o=t.count;s<o;s++)Vn.fromBufferAttribute(t,s),r=Math.max(r,n.distanceToSquared(Vn));if(e)for(let s=0,o=e.length;s<o;s++){let a=e[s],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Vn.fromBufferAttribute(a,c),l&&(xr.fromBufferAttribute(t,c),Vn.add(xr)),r=Math.max(r,n.distanceToSquared(Vn))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&Nt('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let t=this.index,e=this.attributes;if(t===null||e.position===void 0||e.normal===void 0||e.uv===void 0){Nt("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=e.position,r=e.normal,s=e.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new tn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let P=0;P<n.count;P++)a[P]=new D,l[P]=new D;let h=new D,u=new D,d=new D,p=new Et,g=new Et,v=new Et,f=new D,m=new D;function _(P,A,U){c[P]=c[A]=c[U]=1,h.fromBufferAttribute(n,P),u.fromBufferAttribute(n,A),d.fromBufferAttribute(n,U),p.fromBufferAttribute(s,P),g.fromBufferAttribute(s,A),v.fromBufferAttribute(s,U),u.sub(h),d.sub(h),g.sub(p),v.sub(p);let L=1/(g.x*v.y-v.x*g.y);isFinite(L)&&(f.copy(u).multiplyScalar(v.y).addScaledVector(d,-g.y).multiplyScalar(L),m.copy(d).multiplyScalar(g.x).addScaledVector(u,-v.x).multiplyScalar(L),a[P].add(f),a[A].add(f),a[U].add(f),l[P].add(m),l[A].add(m),l[U].add(m))}let E=this.groups;E.length===0&&(E=[{start:0,count:t.count}]);for(let P=0,A=E.length;P<A;++P){let U=E[P],L=U.start,N=U.count;for(let F=L,z=Math.min(t.count,L+N);F<z;F+=3)_(t.getX(F+0),t.getX(F+1),t.getX(F+2))}let w=new D,T=new D,y=new D,x=new D;function S(P){y.fromBufferAttribute(r,P),x.copy(y);let A=a[P];w.copy(A),w.sub(y.multiplyScalar(y.dot(A))).normalize(),w.lengthSq()===0&&(Math.abs(x.x)<.9?w.set(1,0,0):w.set(0,1,0),w.crossVectors(x,w).normalize()),T.crossVectors(x,A);let L=T.dot(l[P])<0?-1:1;o.setXYZW(P,w.x,w.y,w.z,L)}for(let P=0,A=n.count;P<A;++P)c[P]&&S(P);this._transformed=!0}computeVertexNormals(){let t=this.index,e=this.getAttribute("position");if(e!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==e.count)n=new tn(new Float32Array(e.count*3),3),this.setAttribute("normal",n);else for(let d=0,p=n.count;d<p;d++)n.setXYZ(d,0,0,0);let r=new D,s=new D,o=new D,a=new D,l=new D,c=new D,h=new D,u=new D;if(t)for(let d=0,p=t.count;d<p;d+=3){let g=t.getX(d+0),v=t.getX(d+1),f=t.getX(d+2);r.fromBufferAttribute(e,g),s.fromBufferAttribute(e,v),o.fromBufferAttribute(e,f),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),a.fromBufferAttribute(n,g),l.fromBufferAttribute(n,v),c.fromBufferAttribute(n,f),a.add(h),l.add(h),c.add(h),n.setXYZ(g,a.x,a.y,a.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(f,c.x,c.y,c.z)}else for(let d=0,p=e.count;d<p;d+=3)r.fromBufferAttribute(e,d+0),s.fromBufferAttribute(e,d+1),o.fromBufferAttribute(e,d+2),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),n.setXYZ(d+0,h.x,h.y,h.z),n.setXYZ(d+1,h.x,h.y,h.z),n.setXYZ(d+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let t=this.attributes.normal;for(let e=0,n=t.count;e<n;e++)Vn.fromBufferAttribute(t,e),Vn.normalize(),t.setXYZ(e,Vn.x,Vn.y,Vn.z)}toNonIndexed(){function t(a,l){let c=a.array,h=a.itemSize,u=a.normalized,d=new c.constructor(l.length*h),p=0,g=0;for(let v=0,f=l.length;v<f;v++){a.isInterleavedBufferAttribute?p=l[v]*a.data.stride+a.offset:p=l[v]*h;for(let m=0;m<h;m++)d[g++]=c[p++]}return new tn(d,h,u)}if(this.index===null)return Lt("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let e=new i,n=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=t(l,n);e.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let h=0,u=c.length;h<u;h++){let d=c[h],p=t(d,n);l.push(p)}e.morphAttributes[a]=l}e.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];e.addGroup(c.start,c.count,c.materialIndex)}return e}toJSON(){let t={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(t.uuid=this.uuid,t.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,t.name=this.name,Object.keys(this.userData).length>0&&(t.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(t[c]=l[c]);return t}t.data={attributes:{}};let e=this.index;e!==null&&(t.data.index={type:e.array.constructor.name,array:Array.prototype.slice.call(e.array)});let n=this.attributes;for(let l in n){let c=n[l];t.data.attributes[l]=c.toJSON(t.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let u=0,d=c.length;u<d;u++){let p=c[u];h.push(p.toJSON(t.data))}h.length>0&&(r[l]=h,s=!0)}s&&(t.data.morphAttributes=r,t.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(t.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(t.data.boundingSphere=a.toJSON()),t}clone(){return new this.constructor().copy(this)}copy(t){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let e={};this.name=t.name;let n=t.index;n!==null&&this.setIndex(n.clone());let r=t.attributes;for(let c in r){let h=r[c];this.setAttribute(c,h.clone(e))}let s=t.morphAttributes;for(let c in s){let h=[],u=s[c];for(let d=0,p=u.length;d<p;d++)h.push(u[d].clone(e));this.morphAttributes[c]=h}this.morphTargetsRelative=t.morphTargetsRelative;let o=t.groups;for(let c=0,h=o.length;c<h;c++){let u=o[c];this.addGroup(u.start,u.count,u.materialIndex)}let a=t.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=t.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=t.drawRange.start,this.drawRange.count=t.drawRange.count,this.userData=t.userData,this._transformed=t._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var nh=new D,v0=new D,_0=new Bt,Ke=class{constructor(t=new D(1,0,0),e=0){this.isPlane=!0,this.normal=t,this.constant=e}set(t,e){return this.normal.copy(t),this.constant=e,this}setComponents(t,e,n,r){return this.normal.set(t,e,n),this.constant=r,this}setFromNormalAndCoplanarPoint(t,e){return this.normal.copy(t),this.constant=-e.dot(this.normal),this}setFromCoplanarPoints(t,e,n){let r=nh.subVectors(n,e).cross(v0.subVectors(t,e)).normalize();return this.setFromNormalAndCoplanarPoint(r,t),this}copy(t){return this.normal.copy(t.normal),this.constant=t.constant,this}normalize(){let t=1/this.normal.length();return this.normal.multiplyScalar(t),this.constant*=t,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(t){return this.normal.dot(t)+this.constant}distanceToSphere(t){return this.distanceToPoint(t.center)-t.radius}projectPoint(t,e){return e.copy(t).addScaledVector(this.normal,-this.distanceToPoint(t))}intersectLine(t,e,n=!0){let r=t.delta(nh),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(t.start)===0?e.copy(t.start):null;let o=-(t.start.dot(this.normal)+this.constant)/s;return n===!0&&(o<0||o>1)?null:e.copy(t.start).addScaledVector(r,o)}intersectsLine(t){let e=this.distanceToPoint(t.start),n=this.distanceToPoint(t.end);return e<0&&n>0||n<0&&e>0}intersectsBox(t){return t.intersectsPlane(this)}intersectsSphere(t){return t.intersectsPlane(this)}coplanarPoint(t){return t.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(t,e){let n=e||_0.getNormalMatrix(t),r=this.coplanarPoint(nh).applyMatrix4(t),s=this.normal.applyMatrix3(n).normalize();return this.constant=-r.dot(s),this}translate(t){return this.constant-=t.dot(this.normal),this}equals(t){return t.normal.equals(this.normal)&&t.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(t){return this.normal.fromArray(t.normal),this.constant=t.constant,this}},y0=0,ci=class extends Ln{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:y0++}),this.uuid=Or(),this.name="",this.type="Material",this.blending=Dr,this.side=Ri,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=vh,this.blendDst=_h,this.blendEquation=Ji,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new qt(0,0,0),this.blendAlpha=0,this.depthFunc=Mr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Cf,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=ia,this.stencilZFail=ia,this.stencilZPass=ia,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(t){this._alphaTest>0!=t>0&&this.version++,this._alphaTest=t}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(t){if(t!==void 0)for(let e in t){let n=t[e];if(n===void 0){Lt(`Material: parameter '${e}' has value of undefined.`);continue}let r=this[e];if(r===void 0){Lt(`Material: '${e}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(n):r&&r.isVector2&&n&&n.isVector2||r&&r.isEuler&&n&&n.isEuler||r&&r.isVector3&&n&&n.isVector3?r.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";e&&(t={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(t).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(t).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(t).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(t).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(t).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(t).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(t).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(t).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(t).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(t).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(t).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(t).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(t).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(t).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(t).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(t).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(t).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(t).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(t).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(t).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(t).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(t).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(t).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(t).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(t).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(t).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(t).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(e){let s=r(t.textures),o=r(t.images);s.length>0&&(n.textures=s),o.length>0&&(n.images=o)}return n}fromJSON(t,e){if(t.uuid!==void 0&&(this.uuid=t.uuid),t.name!==void 0&&(this.name=t.name),t.color!==void 0&&this.color!==void 0&&this.color.setHex(t.color),t.roughness!==void 0&&(this.roughness=t.roughness),t.metalness!==void 0&&(this.metalness=t.metalness),t.sheen!==void 0&&(this.sheen=t.sheen),t.sheenColor!==void 0&&(this.sheenColor=new qt().setHex(t.sheenColor)),t.sheenRoughness!==void 0&&(this.sheenRoughness=t.sheenRoughness),t.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(t.emissive),t.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(t.specular),t.specularIntensity!==void 0&&(this.specularIntensity=t.specularIntensity),t.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(t.specularColor),t.shininess!==void 0&&(this.shininess=t.shininess),t.clearcoat!==void 0&&(this.clearcoat=t.clearcoat),t.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=t.clearcoatRoughness),t.diffuseRoughness!==void 0&&(this.diffuseRoughness=t.diffuseRoughness),t.dispersion!==void 0&&(this.dispersion=t.dispersion),t.retroreflectivity!==void 0&&(this.retroreflectivity=t.retroreflectivity),t.iridescence!==void 0&&(this.iridescence=t.iridescence),t.iridescenceIOR!==void 0&&(this.iridescenceIOR=t.iridescenceIOR),t.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessMinimum),t.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=t.iridescenceThicknessMaximum),t.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=t.iridescenceThicknessRange[1]),t.transmission!==void 0&&(this.transmission=t.transmission),t.thickness!==void 0&&(this.thickness=t.thickness),t.attenuationDistance!==void 0&&(this.attenuationDistance=t.attenuationDistance===null?1/0:t.attenuationDistance),t.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(t.attenuationColor),t.anisotropy!==void 0&&(this.anisotropy=t.anisotropy),t.anisotropyRotation!==void 0&&(this.anisotropyRotation=t.anisotropyRotation),t.fog!==void 0&&(this.fog=t.fog),t.flatShading!==void 0&&(this.flatShading=t.flatShading),t.blending!==void 0&&(this.blending=t.blending),t.combine!==void 0&&(this.combine=t.combine),t.side!==void 0&&(this.side=t.side),t.shadowSide!==void 0&&(this.shadowSide=t.shadowSide),t.opacity!==void 0&&(this.opacity=t.opacity),t.transparent!==void 0&&(this.transparent=t.transparent),t.alphaTest!==void 0&&(this.alphaTest=t.alphaTest),t.alphaHash!==void 0&&(this.alphaHash=t.alphaHash),t.depthFunc!==void 0&&(this.depthFunc=t.depthFunc),t.depthTest!==void 0&&(this.depthTest=t.depthTest),t.depthWrite!==void 0&&(this.depthWrite=t.depthWrite),t.colorWrite!==void 0&&(this.colorWrite=t.colorWrite),t.clippingPlanes!==void 0&&(this.clippingPlanes=t.clippingPlanes.map(n=>new Ke().fromJSON(n))),t.clipIntersection!==void 0&&(this.clipIntersection=t.clipIntersection),t.clipShadows!==void 0&&(this.clipShadows=t.clipShadows),t.depthPacking!==void 0&&(this.depthPacking=t.depthPacking),t.blendSrc!==void 0&&(this.blendSrc=t.blendSrc),t.blendDst!==void 0&&(this.blendDst=t.blendDst),t.blendEquation!==void 0&&(this.blendEquation=t.blendEquation),t.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=t.blendSrcAlpha),t.blendDstAlpha!==void 0&&(this.blendDstAlpha=t.blendDstAlpha),t.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=t.blendEquationAlpha),t.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(t.blendColor),t.blendAlpha!==void 0&&(this.blendAlpha=t.blendAlpha),t.stencilWriteMask!==void 0&&(this.stencilWriteMask=t.stencilWriteMask),t.stencilFunc!==void 0&&(this.stencilFunc=t.stencilFunc),t.stencilRef!==void 0&&(this.stencilRef=t.stencilRef),t.stencilFuncMask!==void 0&&(this.stencilFuncMask=t.stencilFuncMask),t.stencilFail!==void 0&&(this.stencilFail=t.stencilFail),t.stencilZFail!==void 0&&(this.stencilZFail=t.stencilZFail),t.stencilZPass!==void 0&&(this.stencilZPass=t.stencilZPass),t.stencilWrite!==void 0&&(this.stencilWrite=t.stencilWrite),t.wireframe!==void 0&&(this.wireframe=t.wireframe),t.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=t.wireframeLinewidth),t.wireframeLinecap!==void 0&&(this.wireframeLinecap=t.wireframeLinecap),t.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=t.wireframeLinejoin),t.rotation!==void 0&&(this.rotation=t.rotation),t.linewidth!==void 0&&(this.linewidth=t.linewidth),t.linecap!==void 0&&(this.linecap=t.linecap),t.linejoin!==void 0&&(this.linejoin=t.linejoin),t.dashSize!==void 0&&(this.dashSize=t.dashSize),t.gapSize!==void 0&&(this.gapSize=t.gapSize),t.scale!==void 0&&(this.scale=t.scale),t.polygonOffset!==void 0&&(this.polygonOffset=t.polygonOffset),t.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=t.polygonOffsetFactor),t.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=t.polygonOffsetUnits),t.dithering!==void 0&&(this.dithering=t.dithering),t.alphaToCoverage!==void 0&&(this.alphaToCoverage=t.alphaToCoverage),t.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=t.premultipliedAlpha),t.forceSinglePass!==void 0&&(this.forceSinglePass=t.forceSinglePass),t.allowOverride!==void 0&&(this.allowOverride=t.allowOverride),t.visible!==void 0&&(this.visible=t.visible),t.toneMapped!==void 0&&(this.toneMapped=t.toneMapped),t.userData!==void 0&&(this.userData=t.userData),t.vertexColors!==void 0&&(typeof t.vertexColors=="number"?this.vertexColors=t.vertexColors>0:this.vertexColors=t.vertexColors),t.size!==void 0&&(this.size=t.size),t.sizeAttenuation!==void 0&&(this.sizeAttenuation=t.sizeAttenuation),t.map!==void 0&&(this.map=e[t.map]||null),t.matcap!==void 0&&(this.matcap=e[t.matcap]||null),t.alphaMap!==void 0&&(this.alphaMap=e[t.alphaMap]||null),t.bumpMap!==void 0&&(this.bumpMap=e[t.bumpMap]||null),t.bumpScale!==void 0&&(this.bumpScale=t.bumpScale),t.normalMap!==void 0&&(this.normalMap=e[t.normalMap]||null),t.normalMapType!==void 0&&(this.normalMapType=t.normalMapType),t.normalScale!==void 0){let n=t.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new Et().fromArray(n)}return t.displacementMap!==void 0&&(this.displacementMap=e[t.displacementMap]||null),t.displacementScale!==void 0&&(this.displacementScale=t.displacementScale),t.displacementBias!==void 0&&(this.displacementBias=t.displacementBias),t.roughnessMap!==void 0&&(this.roughnessMap=e[t.roughnessMap]||null),t.metalnessMap!==void 0&&(this.metalnessMap=e[t.metalnessMap]||null),t.emissiveMap!==void 0&&(this.emissiveMap=e[t.emissiveMap]||null),t.emissiveIntensity!==void 0&&(this.emissiveIntensity=t.emissiveIntensity),t.specularMap!==void 0&&(this.specularMap=e[t.specularMap]||null),t.specularIntensityMap!==void 0&&(this.specularIntensityMap=e[t.specularIntensityMap]||null),t.specularColorMap!==void 0&&(this.specularColorMap=e[t.specularColorMap]||null),t.envMap!==void 0&&(this.envMap=e[t.envMap]||null),t.envMapRotation!==void 0&&this.envMapRotation.fromArray(t.envMapRotation),t.envMapIntensity!==void 0&&(this.envMapIntensity=t.envMapIntensity),t.reflectivity!==void 0&&(this.reflectivity=t.reflectivity),t.refractionRatio!==void 0&&(this.refractionRatio=t.refractionRatio),t.lightMap!==void 0&&(this.lightMap=e[t.lightMap]||null),t.lightMapIntensity!==void 0&&(this.lightMapIntensity=t.lightMapIntensity),t.aoMap!==void 0&&(this.aoMap=e[t.aoMap]||null),t.aoMapIntensity!==void 0&&(this.aoMapIntensity=t.aoMapIntensity),t.gradientMap!==void 0&&(this.gradientMap=e[t.gradientMap]||null),t.clearcoatMap!==void 0&&(this.clearcoatMap=e[t.clearcoatMap]||null),t.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=e[t.clearcoatRoughnessMap]||null),t.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=e[t.clearcoatNormalMap]||null),t.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Et().fromArray(t.clearcoatNormalScale)),t.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=e[t.diffuseRoughnessMap]||null),t.iridescenceMap!==void 0&&(this.iridescenceMap=e[t.iridescenceMap]||null),t.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=e[t.iridescenceThicknessMap]||null),t.transmissionMap!==void 0&&(this.transmissionMap=e[t.transmissionMap]||null),t.thicknessMap!==void 0&&(this.thicknessMap=e[t.thicknessMap]||null),t.anisotropyMap!==void 0&&(this.anisotropyMap=e[t.anisotropyMap]||null),t.sheenColorMap!==void 0&&(this.sheenColorMap=e[t.sheenColorMap]||null),t.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=e[t.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(t){this.name=t.name,this.blending=t.blending,this.side=t.side,this.vertexColors=t.vertexColors,this.opacity=t.opacity,this.transparent=t.transparent,this.blendSrc=t.blendSrc,this.blendDst=t.blendDst,this.blendEquation=t.blendEquation,this.blendSrcAlpha=t.blendSrcAlpha,this.blendDstAlpha=t.blendDstAlpha,this.blendEquationAlpha=t.blendEquationAlpha,this.blendColor.copy(t.blendColor),this.blendAlpha=t.blendAlpha,this.depthFunc=t.depthFunc,this.depthTest=t.depthTest,this.depthWrite=t.depthWrite,this.stencilWriteMask=t.stencilWriteMask,this.stencilFunc=t.stencilFunc,this.stencilRef=t.stencilRef,this.stencilFuncMask=t.stencilFuncMask,this.stencilFail=t.stencilFail,this.stencilZFail=t.stencilZFail,this.stencilZPass=t.stencilZPass,this.stencilWrite=t.stencilWrite;let e=t.clippingPlanes,n=null;if(e!==null){let r=e.length;n=new Array(r);for(let s=0;s!==r;++s)n[s]=e[s].clone()}return this.clippingPlanes=n,this.clipIntersection=t.clipIntersection,this.clipShadows=t.clipShadows,this.shadowSide=t.shadowSide,this.colorWrite=t.colorWrite,this.precision=t.precision,this.polygonOffset=t.polygonOffset,this.polygonOffsetFactor=t.polygonOffsetFactor,this.polygonOffsetUnits=t.polygonOffsetUnits,this.dithering=t.dithering,this.alphaTest=t.alphaTest,this.alphaHash=t.alphaHash,this.alphaToCoverage=t.alphaToCoverage,this.premultipliedAlpha=t.premultipliedAlpha,this.forceSinglePass=t.forceSinglePass,this.allowOverride=t.allowOverride,this.visible=t.visible,this.toneMapped=t.toneMapped,this.userData=JSON.parse(JSON.stringify(t.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(t){t===!0&&this.version++}};var ai=new D,ih=new D,Uo=new D,Oo=new D,Le=class{constructor(t=new D,e=new D(0,0,-1)){this.origin=t,this.direction=e}set(t,e){return this.origin.copy(t),this.direction.copy(e),this}copy(t){return this.origin.copy(t.origin),this.direction.copy(t.direction),this}at(t,e){return e.copy(this.origin).addScaledVector(this.direction,t)}lookAt(t){return this.direction.copy(t).sub(this.origin).normalize(),this}recast(t){return this.origin.copy(this.at(t,ai)),this}closestPointToPoint(t,e){e.subVectors(t,this.origin);let n=e.dot(this.direction);return n<0?e.copy(this.origin):e.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(t){return Math.sqrt(this.distanceSqToPoint(t))}distanceSqToPoint(t){let e=ai.subVectors(t,this.origin).dot(this.direction);return e<0?this.origin.distanceToSquared(t):(ai.copy(this.origin).addScaledVector(this.direction,e),ai.distanceToSquared(t))}distanceSqToSegment(t,e,n,r){ih.copy(t).add(e).multiplyScalar(.5),Uo.copy(e).sub(t).normalize(),Oo.copy(this.origin).sub(ih);let s=t.distanceTo(e)*.5,o=-this.direction.dot(Uo),a=Oo.dot(this.direction),l=-Oo.dot(Uo),c=Oo.lengthSq(),h=Math.abs(1-o*o),u,d,p,g;if(h>0)if(u=o*l-a,d=o*a-l,g=s*h,u>=0)if(d>=-g)if(d<=g){let v=1/h;u*=v,d*=v,p=u*(u+o*d+2*a)+d*(o*u+d+2*l)+c}else d=s,u=Math.max(0,-(o*d+a)),p=-u*u+d*(d+2*l)+c;else d=-s,u=Math.max(0,-(o*d+a)),p=-u*u+d*(d+2*l)+c;else d<=-g?(u=Math.max(0,-(-o*s+a)),d=u>0?-s:Math.min(Math.max(-s,-l),s),p=-u*u+d*(d+2*l)+c):d<=g?(u=0,d=Math.min(Math.max(-s,-l),s),p=d*(d+2*l)+c):(u=Math.max(0,-(o*s+a)),d=u>0?s:Math.min(Math.max(-s,-l),s),p=-u*u+d*(d+2*l)+c);else d=o>0?-s:s,u=Math.max(0,-(o*d+a)),p=-u*u+d*(d+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,u),r&&r.copy(ih).addScaledVector(Uo,d),p}intersectSphere(t,e){if(t.radius<0)return null;ai.subVectors(t.center,this.origin);let n=ai.dot(this.direction),r=ai.dot(ai)-n*n,s=t.radius*t.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,e):this.at(a,e)}intersectsSphere(t){return t.radius<0?!1:this.distanceSqToPoint(t.center)<=t.radius*t.radius}distanceToPlane(t){let e=t.normal.dot(this.direction);if(e===0)return t.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(t.normal)+t.constant)/e;return n>=0?n:null}intersectPlane(t,e){let n=this.distanceToPlane(t);return n===null?null:this.at(n,e)}intersectsPlane(t){let e=t.distanceToPoint(this.origin);return e===0||t.normal.dot(this.direction)*e<0}intersectBox(t,e){let n,r,s,o,a,l,c=1/this.direction.x,h=1/this.direction.y,u=1/this.direction.z,d=this.origin;return c>=0?(n=(t.min.x-d.x)*c,r=(t.max.x-d.x)*c):(n=(t.max.x-d.x)*c,r=(t.min.x-d.x)*c),h>=0?(s=(t.min.y-d.y)*h,o=(t.max.y-d.y)*h):(s=(t.max.y-d.y)*h,o=(t.min.y-d.y)*h),n>o||s>r||((s>n||isNaN(n))&&(n=s),(o<r||isNaN(r))&&(r=o),u>=0?(a=(t.min.z-d.z)*u,l=(t.max.z-d.z)*u):(a=(t.max.z-d.z)*u,l=(t.min.z-d.z)*u),n>l||a>r)||((a>n||n!==n)&&(n=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(n>=0?n:r,e)}intersectsBox(t){return this.intersectBox(t,ai)!==null}intersectTriangle(t,e,n,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,u=t.x-o.x,d=t.y-o.y,p=t.z-o.z,g=e.x-o.x,v=e.y-o.y,f=e.z-o.z,m=n.x-o.x,_=n.y-o.y,E=n.z-o.z,w=Math.abs(l),T=Math.abs(c),y=Math.abs(h),x,S,P,A,U,L,N,F,z,X,k,$;if(w>=T&&w>=y?(P=l,L=u,z=g,$=m,l>=0?(x=c,S=h,A=d,U=p,N=v,F=f,X=_,k=E):(x=h,S=c,A=p,U=d,N=f,F=v,X=E,k=_)):T>=y?(P=c,L=d,z=v,$=_,c>=0?(x=h,S=l,A=p,U=u,N=f,F=g,X=E,k=m):(x=l,S=h,A=u,U=p,N=g,F=f,X=m,k=E)):(P=h,L=p,z=f,$=E,h>=0?(x=l,S=c,A=u,U=d,N=g,F=v,X=m,k=_):(x=c,S=l,A=d,U=u,N=v,F=g,X=_,k=m)),P===0)return null;let W=x/P,J=S/P,st=1/P,xt=A-W*L,It=U-J*L,Y=N-W*z,it=F-J*z,vt=X-W*$,Tt=k-J*$,lt=vt*it-Tt*Y,Ot=xt*Tt-It*vt,he=Y*It-it*xt;if(r){if(lt<0||Ot<0||he<0)return null}else if((lt<0||Ot<0||he<0)&&(lt>0||Ot>0||he>0))return null;let Rt=lt+Ot+he;if(Rt===0)return null;let Zt=st*(lt*L+Ot*z+he*$);return(Rt>0?Zt<0:Zt>0)?null:this.at(Zt/Rt,s)}applyMatrix4(t){return this.origin.applyMatrix4(t),this.direction.transformDirection(t),this}equals(t){return t.origin.equals(this.origin)&&t.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},un=class extends ci{constructor(t){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new qt(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Mi,this.combine=yh,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.lightMap=t.lightMap,this.lightMapIntensity=t.lightMapIntensity,this.aoMap=t.aoMap,this.aoMapIntensity=t.aoMapIntensity,this.specularMap=t.specularMap,this.alphaMap=t.alphaMap,this.envMap=t.envMap,this.envMapRotation.copy(t.envMapRotation),this.combine=t.combine,this.reflectivity=t.reflectivity,this.refractionRatio=t.refractionRatio,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.wireframeLinecap=t.wireframeLinecap,this.wireframeLinejoin=t.wireframeLinejoin,this.fog=t.fog,this}},Fd=new Kt,Wi=new Le,Fo=new qn,Bd=new D,Bo=new D,ko=new D,zo=new D,kd=new D,zd=new D,Vd=new D,Vo=new Et,Go=new Et,Ho=new Et,rh=new ae,Wo=new ae,Gd=new D,Xo=new D,Me=class extends bn{constructor(t=new Te,e=new un){super(),this.isMesh=!0,this.type="Mesh",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this.count=t.count,this}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(t,e){return this.getVertexAttribute("position",t,e)}getVertexAttribute(t,e,n){let r=this.geometry,s=r.attributes[t],o=r.morphAttributes[t],a=r.morphTargetsRelative;n.fromBufferAttribute(s,e);let l=this.morphTargetInfluences;if(o&&l){Wo.setScalar(0);for(let c=0,h=o.length;c<h;c++){let u=l[c];u!==0&&(rh.fromBufferAttribute(o[c],e),a?Wo.addScaledVector(rh,u):Wo.addScaledVector(rh.sub(n),u))}n.add(Wo)}return n}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),Fo.copy(n.boundingSphere),Fo.applyMatrix4(s),Wi.copy(t.ray).recast(t.near),!(Fo.containsPoint(Wi.origin)===!1&&(Wi.intersectSphere(Fo,Bd)===null||Wi.origin.distanceToSquared(Bd)>(t.far-t.near)**2))&&(Fd.copy(s).invert(),Wi.copy(t.ray).applyMatrix4(Fd),!(n.boundingBox!==null&&Wi.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(t,e,Wi)))}_computeIntersections(t,e,n){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,h=s.attributes.uv1,u=s.attributes.normal,d=s.groups,p=s.drawRange;if(a!==null)if(Array.isArray(o))for(let g=0,v=d.length;g<v;g++){let f=d[g],m=o[f.materialIndex],_=Math.max(f.start,p.start),E=Math.min(a.count,Math.min(f.start+f.count,p.start+p.count));for(let w=_,T=E;w<T;w+=3){let y=a.getX(w),x=a.getX(w+1),S=a.getX(w+2);r=qo(this,m,t,n,c,h,u,y,x,S),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=f.materialIndex,e.push(r))}}else{let g=Math.max(0,p.start),v=Math.min(a.count,p.start+p.count);for(let f=g,m=v;f<m;f+=3){let _=a.getX(f),E=a.getX(f+1),w=a.getX(f+2);r=qo(this,o,t,n,c,h,u,_,E,w),r&&(r.faceIndex=Math.floor(f/3),e.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let g=0,v=d.length;g<v;g++){let f=d[g],m=o[f.materialIndex],_=Math.max(f.start,p.start),E=Math.min(l.count,Math.min(f.start+f.count,p.start+p.count));for(let w=_,T=E;w<T;w+=3){let y=w,x=w+1,S=w+2;r=qo(this,m,t,n,c,h,u,y,x,S),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=f.materialIndex,e.push(r))}}else{let g=Math.max(0,p.start),v=Math.min(l.count,p.start+p.count);for(let f=g,m=v;f<m;f+=3){let _=f,E=f+1,w=f+2;r=qo(this,o,t,n,c,h,u,_,E,w),r&&(r.faceIndex=Math.floor(f/3),e.push(r))}}}};function b0(i,t,e,n,r,s,o,a){let l;if(t.side===je?l=n.intersectTriangle(o,s,r,!0,a):l=n.intersectTriangle(r,s,o,t.side===Ri,a),l===null)return null;Xo.copy(a),Xo.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(Xo);return c<e.near||c>e.far?null:{distance:c,point:Xo.clone(),object:i}}function qo(i,t,e,n,r,s,o,a,l,c){i.getVertexAttribute("position",a,Bo),i.getVertexAttribute("position",l,ko),i.getVertexAttribute("position",c,zo);let h=b0(i,t,e,n,Bo,ko,zo,Gd);if(h){let u=new D;As.getBarycoord(Gd,Bo,ko,zo,u),r&&(i.getVertexAttribute("uv",a,Vo),i.getVertexAttribute("uv",l,Go),i.getVertexAttribute("uv",c,Ho),h.uv=new Et().addScaledVector(Vo,u.x).addScaledVector(Go,u.y).addScaledVector(Ho,u.z)),s&&(i.getVertexAttribute("uv1",a,Vo),i.getVertexAttribute("uv1",l,Go),i.getVertexAttribute("uv1",c,Ho),h.uv1=new Et().addScaledVector(Vo,u.x).addScaledVector(Go,u.y).addScaledVector(Ho,u.z)),o&&(i.getVertexAttribute("normal",a,kd),i.getVertexAttribute("normal",l,zd),i.getVertexAttribute("normal",c,Vd),h.normal=new D().addScaledVector(kd,u.x).addScaledVector(zd,u.y).addScaledVector(Vd,u.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new D,materialIndex:0};As.getNormal(Bo,ko,zo,d.normal),h.face=d,h.barycoord=u}return h}var xa=class extends Fe{constructor(t=null,e=1,n=1,r,s,o,a,l,c=fe,h=fe,u,d){super(null,o,a,l,c,h,r,s,u,d),this.isDataTexture=!0,this.image={data:t,width:e,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Xi=new qn,M0=new Et(.5,.5),Yo=new D,Yi=class{constructor(t=new Ke,e=new Ke,n=new Ke,r=new Ke,s=new Ke,o=new Ke){this.planes=[t,e,n,r,s,o]}set(t,e,n,r,s,o){let a=this.planes;return a[0].copy(t),a[1].copy(e),a[2].copy(n),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(t){let e=this.planes;for(let n=0;n<6;n++)e[n].copy(t.planes[n]);return this}setFromProjectionMatrix(t,e=yn,n=!1){let r=this.planes,s=t.elements,o=s[0],a=s[1],l=s[2],c=s[3],h=s[4],u=s[5],d=s[6],p=s[7],g=s[8],v=s[9],f=s[10],m=s[11],_=s[12],E=s[13],w=s[14],T=s[15];if(r[0].setComponents(c-o,p-h,m-g,T-_).normalize(),r[1].setComponents(c+o,p+h,m+g,T+_).normalize(),r[2].setComponents(c+a,p+u,m+v,T+E).normalize(),r[3].setComponents(c-a,p-u,m-v,T-E).normalize(),n)r[4].setComponents(l,d,f,w).normalize(),r[5].setComponents(c-l,p-d,m-f,T-w).normalize();else if(r[4].setComponents(c-l,p-d,m-f,T-w).normalize(),e===yn)r[5].setComponents(c+l,p+d,m+f,T+w).normalize();else if(e===Ss)r[5].setComponents(l,d,f,w).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+e);return this}intersectsObject(t){if(t.boundingSphere!==void 0)t.boundingSphere===null&&t.computeBoundingSphere(),Xi.copy(t.boundingSphere).applyMatrix4(t.matrixWorld);else{let e=t.geometry;e.boundingSphere===null&&e.computeBoundingSphere(),Xi.copy(e.boundingSphere).applyMatrix4(t.matrixWorld)}return this.intersectsSphere(Xi)}intersectsSprite(t){Xi.center.set(0,0,0);let e=M0.distanceTo(t.center);return Xi.radius=.7071067811865476+e,Xi.applyMatrix4(t.matrixWorld),this.intersectsSphere(Xi)}intersectsSphere(t){let e=this.planes,n=t.center,r=-t.radius;for(let s=0;s<6;s++)if(e[s].distanceToPoint(n)<r)return!1;return!0}intersectsBox(t){let e=this.planes;for(let n=0;n<6;n++){let r=e[n];if(Yo.x=r.normal.x>0?t.max.x:t.min.x,Yo.y=r.normal.y>0?t.max.y:t.min.y,Yo.z=r.normal.z>0?t.max.z:t.min.z,r.distanceToPoint(Yo)<0)return!1}return!0}containsPoint(t){let e=this.planes;for(let n=0;n<6;n++)if(e[n].distanceToPoint(t)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},Hd=new Kt,va=class i{constructor(){this.coordinateSystem=yn,this._frustums=[],this._count=0}setFromArrayCamera(t){let e=t.cameras,n=this._frustums;for(let r=0;r<e.length;r++){let s=e[r];Hd.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),n[r]===void 0&&(n[r]=new Yi),n[r].setFromProjectionMatrix(Hd,s.coordinateSystem,s.reversedDepth)}return this._count=e.length,this}getFrustum(t){return this._frustums[t]}intersectsObject(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsObject(t))return!0;return!1}intersectsSprite(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSprite(t))return!0;return!1}intersectsSphere(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSphere(t))return!0;return!1}intersectsBox(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsBox(t))return!0;return!1}containsPoint(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].containsPoint(t))return!0;return!1}copy(t){this.coordinateSystem=t.coordinateSystem;let e=this._frustums,n=t._frustums;for(let r=0;r<t._count;r++)e[r]===void 0&&(e[r]=new Yi),e[r].copy(n[r]);return this._count=t._count,this}clone(){return new i().copy(this)}};var Ar=class extends ci{constructor(t){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new qt(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.linewidth=t.linewidth,this.linecap=t.linecap,this.linejoin=t.linejoin,this.fog=t.fog,this}},_a=new D,ya=new D,Wd=new Kt,xs=new Le,$o=new qn,sh=new D,Xd=new D,ba=class extends bn{constructor(t=new Te,e=new Ar){super(),this.isLine=!0,this.type="Line",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[0];for(let r=1,s=e.count;r<s;r++)_a.fromBufferAttribute(e,r-1),ya.fromBufferAttribute(e,r),n[r]=n[r-1],n[r]+=_a.distanceTo(ya);t.setAttribute("lineDistance",new se(n,1))}else Lt("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.matrixWorld,s=t.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),$o.copy(n.boundingSphere),$o.applyMatrix4(r),$o.radius+=s,t.ray.intersectsSphere($o)===!1)return;Wd.copy(r).invert(),xs.copy(t.ray).applyMatrix4(Wd);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=n.index,d=n.attributes.position;if(h!==null){let p=Math.max(0,o.start),g=Math.min(h.count,o.start+o.count);for(let v=p,f=g-1;v<f;v+=c){let m=h.getX(v),_=h.getX(v+1),E=Zo(this,t,xs,l,m,_,v);E&&e.push(E)}if(this.isLineLoop){let v=h.getX(g-1),f=h.getX(p),m=Zo(this,t,xs,l,v,f,g-1);m&&e.push(m)}}else{let p=Math.max(0,o.start),g=Math.min(d.count,o.start+o.count);for(let v=p,f=g-1;v<f;v+=c){let m=Zo(this,t,xs,l,v,v+1,v);m&&e.push(m)}if(this.isLineLoop){let v=Zo(this,t,xs,l,g-1,p,g-1);v&&e.push(v)}}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function Zo(i,t,e,n,r,s,o){let a=i.geometry.attributes.position;if(_a.fromBufferAttribute(a,r),ya.fromBufferAttribute(a,s),e.distanceSqToSegment(_a,ya,sh,Xd)>n)return;sh.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(sh);if(!(c<t.near||c>t.far))return{distance:c,point:Xd.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:i}}var qd=new D,Yd=new D,Ps=class extends ba{constructor(t,e){super(t,e),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[];for(let r=0,s=e.count;r<s;r+=2)qd.fromBufferAttribute(e,r),Yd.fromBufferAttribute(e,r+1),n[r]=r===0?0:n[r-1],n[r+1]=n[r]+qd.distanceTo(Yd);t.setAttribute("lineDistance",new se(n,1))}else Lt("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var Ma=class extends ci{constructor(t){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new qt(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.alphaMap=t.alphaMap,this.size=t.size,this.sizeAttenuation=t.sizeAttenuation,this.fog=t.fog,this}},$d=new Kt,hh=new Le,Ko=new qn,Jo=new D,Is=class extends bn{constructor(t=new Te,e=new Ma){super(),this.isPoints=!0,this.type="Points",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.matrixWorld,s=t.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),Ko.copy(n.boundingSphere),Ko.applyMatrix4(r),Ko.radius+=s,t.ray.intersectsSphere(Ko)===!1)return;$d.copy(r).invert(),hh.copy(t.ray).applyMatrix4($d);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=n.index,u=n.attributes.position;if(c!==null){let d=Math.max(0,o.start),p=Math.min(c.count,o.start+o.count);for(let g=d,v=p;g<v;g++){let f=c.getX(g);Jo.fromBufferAttribute(u,f),Zd(Jo,f,l,r,t,e,this)}}else{let d=Math.max(0,o.start),p=Math.min(u.count,o.start+o.count);for(let g=d,v=p;g<v;g++)Jo.fromBufferAttribute(u,g),Zd(Jo,g,l,r,t,e,this)}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function Zd(i,t,e,n,r,s,o){let a=hh.distanceSqToPoint(i);if(a<e){let l=new D;hh.closestPointToPoint(i,l),l.applyMatrix4(n);let c=r.ray.origin.distanceTo(l);if(c<r.near||c>r.far)return;s.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:t,face:null,faceIndex:null,barycoord:null,object:o})}}var Rr=class extends Fe{constructor(t,e){super({width:t,height:e}),this.isFramebufferTexture=!0,this.magFilter=fe,this.minFilter=fe,this.generateMipmaps=!1,this.needsUpdate=!0}copy(t){return super.copy(t),this.source=new qi(Object.assign({},t.image)),this}};var Ls=class extends Fe{constructor(t=[],e=ui,n,r,s,o,a,l,c,h){super(t,e,n,r,s,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(t){this.image=t}},Ns=class extends Fe{constructor(t,e,n,r,s,o,a,l,c){super(t,e,n,r,s,o,a,l,c),this.isCanvasTexture=!0,this.needsUpdate=!0}};var hi=class extends Fe{constructor(t,e,n=Nn,r,s,o,a=fe,l=fe,c,h=Xn,u=1){if(h!==Xn&&h!==Zn)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:t,height:e,depth:u};super(d,r,s,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(t){return super.copy(t),this.source=new qi(Object.assign({},t.image)),this.compareFunction=t.compareFunction,this}toJSON(t){let e=super.toJSON(t);return e.compareFunction=this.compareFunction,e}},Ds=class extends hi{constructor(t,e=Nn,n=ui,r,s,o=fe,a=fe,l,c=Xn){let h={width:t,height:t,depth:1},u=[h,h,h,h,h,h];super(t,t,e,n,r,s,o,a,l,c),this.image=u,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(t){this.image=t}},Us=class extends Fe{constructor(t=null){super(),this.sourceTexture=t,this.isExternalTexture=!0}copy(t){return super.copy(t),this.sourceTexture=t.sourceTexture,this}},Cr=class i extends Te{constructor(t=1,e=1,n=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:t,height:e,depth:n,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],h=[],u=[],d=0,p=0;g("z","y","x",-1,-1,n,e,t,o,s,0),g("z","y","x",1,-1,n,e,-t,o,s,1),g("x","z","y",1,1,t,n,e,r,o,2),g("x","z","y",1,-1,t,n,-e,r,o,3),g("x","y","z",1,-1,t,e,n,r,s,4),g("x","y","z",-1,-1,t,e,-n,r,s,5),this.setIndex(l),this.setAttribute("position",new se(c,3)),this.setAttribute("normal",new se(h,3)),this.setAttribute("uv",new se(u,2));function g(v,f,m,_,E,w,T,y,x,S,P){let A=w/x,U=T/S,L=w/2,N=T/2,F=y/2,z=x+1,X=S+1,k=0,$=0,W=new D;for(let J=0;J<X;J++){let st=J*U-N;for(let xt=0;xt<z;xt++){let It=xt*A-L;W[v]=It*_,W[f]=st*E,W[m]=F,c.push(W.x,W.y,W.z),W[v]=0,W[f]=0,W[m]=y>0?1:-1,h.push(W.x,W.y,W.z),u.push(xt/x),u.push(1-J/S),k+=1}}for(let J=0;J<S;J++)for(let st=0;st<x;st++){let xt=d+st+z*J,It=d+st+z*(J+1),Y=d+(st+1)+z*(J+1),it=d+(st+1)+z*J;l.push(xt,It,it),l.push(It,Y,it),$+=6}a.addGroup(p,$,P),p+=$,d+=k}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.depth,t.widthSegments,t.heightSegments,t.depthSegments)}},Os=class i extends Te{constructor(t=1,e=1,n=4,r=8,s=1){super(),this.type="CapsuleGeometry",this.parameters={radius:t,height:e,capSegments:n,radialSegments:r,heightSegments:s},e=Math.max(0,e),n=Math.max(1,Math.floor(n)),r=Math.max(3,Math.floor(r)),s=Math.max(1,Math.floor(s));let o=[],a=[],l=[],c=[],h=e/2,u=Math.PI/2*t,d=e,p=2*u+d,g=n*2+s,v=r+1,f=new D,m=new D;for(let _=0;_<=g;_++){let E=0,w=0,T=0,y=0;if(_<=n){let P=_/n,A=P*Math.PI/2;w=-h-t*Math.cos(A),T=t*Math.sin(A),y=-t*Math.cos(A),E=P*u}else if(_<=n+s){let P=(_-n)/s;w=-h+P*e,T=t,y=0,E=u+P*d}else{let P=(_-n-s)/n,A=P*Math.PI/2;w=h+t*Math.sin(A),T=t*Math.cos(A),y=t*Math.sin(A),E=u+d+P*u}let x=Math.max(0,Math.min(1,E/p)),S=0;_===0?S=-.5/r:_===g&&(S=.5/r);for(let P=0;P<=r;P++){let A=P/r,U=A*Math.PI*2,L=Math.sin(U),N=Math.cos(U);m.x=-T*N,m.y=w,m.z=T*L,a.push(m.x,m.y,m.z),f.set(-T*N,y,T*L),f.normalize(),l.push(f.x,f.y,f.z),c.push(A+S,x)}if(_>0){let P=(_-1)*v;for(let A=0;A<r;A++){let U=P+A,L=P+A+1,N=_*v+A,F=_*v+A+1;o.push(U,L,N),o.push(L,F,N)}}}this.setIndex(o),this.setAttribute("position",new se(a,3)),this.setAttribute("normal",new se(l,3)),this.setAttribute("uv",new se(c,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.radius,t.height,t.capSegments,t.radialSegments,t.heightSegments)}},Fs=class i extends Te{constructor(t=1,e=32,n=0,r=Math.PI*2){super(),this.type="CircleGeometry",this.parameters={radius:t,segments:e,thetaStart:n,thetaLength:r},e=Math.max(3,e);let s=[],o=[],a=[],l=[],c=new D,h=new Et;o.push(0,0,0),a.push(0,0,1),l.push(.5,.5);for(let u=0,d=3;u<=e;u++,d+=3){let p=n+u/e*r;c.x=t*Math.cos(p),c.y=t*Math.sin(p),o.push(c.x,c.y,c.z),a.push(0,0,1),h.x=(o[d]/t+1)/2,h.y=(o[d+1]/t+1)/2,l.push(h.x,h.y)}for(let u=1;u<=e;u++)s.push(u,u+1,0);this.setIndex(s),this.setAttribute("position",new se(o,3)),this.setAttribute("normal",new se(a,3)),this.setAttribute("uv",new se(l,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.radius,t.segments,t.thetaStart,t.thetaLength)}},Bs=class i extends Te{constructor(t=1,e=1,n=1,r=32,s=1,o=!1,a=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:t,radiusBottom:e,height:n,radialSegments:r,heightSegments:s,openEnded:o,thetaStart:a,thetaLength:l};let c=this;r=Math.floor(r),s=Math.floor(s);let h=[],u=[],d=[],p=[],g=0,v=[],f=n/2,m=0;_(),o===!1&&(t>0&&E(!0),e>0&&E(!1)),this.setIndex(h),this.setAttribute("position",new se(u,3)),this.setAttribute("normal",new se(d,3)),this.setAttribute("uv",new se(p,2));function _(){let w=new D,T=new D,y=0,x=(e-t)/n;for(let S=0;S<=s;S++){let P=[],A=S/s,U=A*(e-t)+t;for(let L=0;L<=r;L++){let N=L/r,F=N*l+a,z=Math.sin(F),X=Math.cos(F);T.x=U*z,T.y=-A*n+f,T.z=U*X,u.push(T.x,T.y,T.z),w.set(z,x,X).normalize(),d.push(w.x,w.y,w.z),p.push(N,1-A),P.push(g++)}v.push(P)}for(let S=0;S<r;S++)for(let P=0;P<s;P++){let A=v[P][S],U=v[P+1][S],L=v[P+1][S+1],N=v[P][S+1];(t>0||P!==0)&&(h.push(A,U,N),y+=3),(e>0||P!==s-1)&&(h.push(U,L,N),y+=3)}c.addGroup(m,y,0),m+=y}function E(w){let T=g,y=new Et,x=new D,S=0,P=w===!0?t:e,A=w===!0?1:-1;for(let L=1;L<=r;L++)u.push(0,f*A,0),d.push(0,A,0),p.push(.5,.5),g++;let U=g;for(let L=0;L<=r;L++){let F=L/r*l+a,z=Math.cos(F),X=Math.sin(F);x.x=P*X,x.y=f*A,x.z=P*z,u.push(x.x,x.y,x.z),d.push(0,A,0),y.x=z*.5+.5,y.y=X*.5*A+.5,p.push(y.x,y.y),g++}for(let L=0;L<r;L++){let N=T+L,F=U+L;w===!0?h.push(F,F+1,N):h.push(F+1,F,N),S+=3}c.addGroup(m,S,w===!0?1:2),m+=S}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.radiusTop,t.radiusBottom,t.height,t.radialSegments,t.heightSegments,t.openEnded,t.thetaStart,t.thetaLength)}};var $i=class i extends Te{constructor(t=1,e=1,n=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:t,height:e,widthSegments:n,heightSegments:r};let s=t/2,o=e/2,a=Math.floor(n),l=Math.floor(r),c=a+1,h=l+1,u=t/a,d=e/l,p=[],g=[],v=[],f=[];for(let m=0;m<h;m++){let _=m*d-o;for(let E=0;E<c;E++){let w=E*u-s;g.push(w,-_,0),v.push(0,0,1),f.push(E/a),f.push(1-m/l)}}for(let m=0;m<l;m++)for(let _=0;_<a;_++){let E=_+c*m,w=_+c*(m+1),T=_+1+c*(m+1),y=_+1+c*m;p.push(E,w,y),p.push(w,T,y)}this.setIndex(p),this.setAttribute("position",new se(g,3)),this.setAttribute("normal",new se(v,3)),this.setAttribute("uv",new se(f,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.widthSegments,t.heightSegments)}},ks=class i extends Te{constructor(t=.5,e=1,n=32,r=1,s=0,o=Math.PI*2){super(),this.type="RingGeometry",this.parameters={innerRadius:t,outerRadius:e,thetaSegments:n,phiSegments:r,thetaStart:s,thetaLength:o},n=Math.max(3,n),r=Math.max(1,r);let a=[],l=[],c=[],h=[],u=t,d=(e-t)/r,p=new D,g=new Et;for(let v=0;v<=r;v++){for(let f=0;f<=n;f++){let m=s+f/n*o;p.x=u*Math.cos(m),p.y=u*Math.sin(m),l.push(p.x,p.y,p.z),c.push(0,0,1),g.x=(p.x/e+1)/2,g.y=(p.y/e+1)/2,h.push(g.x,g.y)}u+=d}for(let v=0;v<r;v++){let f=v*(n+1);for(let m=0;m<n;m++){let _=m+f,E=_,w=_+n+1,T=_+n+2,y=_+1;a.push(E,w,y),a.push(w,T,y)}}this.setIndex(a),this.setAttribute("position",new se(l,3)),this.setAttribute("normal",new se(c,3)),this.setAttribute("uv",new se(h,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.innerRadius,t.outerRadius,t.thetaSegments,t.phiSegments,t.thetaStart,t.thetaLength)}};function tr(i){let t={};for(let e in i){t[e]={};for(let n in i[e]){let r=i[e][n];if(Kd(r))r.isRenderTargetTexture?(Lt("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),t[e][n]=null):t[e][n]=r.clone();else if(Array.isArray(r))if(Kd(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();t[e][n]=s}else t[e][n]=r.slice();else t[e][n]=r}}return t}function Ye(i){let t={};for(let e=0;e<i.length;e++){let n=tr(i[e]);for(let r in n)t[r]=n[r]}return t}function Kd(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function S0(i){let t=[];for(let e=0;e<i.length;e++)t.push(i[e].clone());return t}function Xh(i){let t=i.getRenderTarget();return t===null?i.outputColorSpace:t.isXRRenderTarget===!0?t.texture.colorSpace:$t.workingColorSpace}var Hf={clone:tr,merge:Ye},w0=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,E0=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,en=class extends ci{constructor(t){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=w0,this.fragmentShader=E0,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,t!==void 0&&this.setValues(t)}copy(t){return super.copy(t),this.fragmentShader=t.fragmentShader,this.vertexShader=t.vertexShader,this.uniforms=tr(t.uniforms),this.uniformsGroups=S0(t.uniformsGroups),this.defines=Object.assign({},t.defines),this.linewidth=t.linewidth,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.fog=t.fog,this.lights=t.lights,this.clipping=t.clipping,this.extensions=Object.assign({},t.extensions),this.glslVersion=t.glslVersion,this.defaultAttributeValues=Object.assign({},t.defaultAttributeValues),this.index0AttributeName=t.index0AttributeName,this.uniformsNeedUpdate=t.uniformsNeedUpdate,this}toJSON(t){let e=super.toJSON(t);e.glslVersion=this.glslVersion,e.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?e.uniforms[r]={type:"t",value:o.toJSON(t).uuid}:o&&o.isColor?e.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?e.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?e.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?e.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?e.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?e.uniforms[r]={type:"m4",value:o.toArray()}:e.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(e.defines=this.defines),e.vertexShader=this.vertexShader,e.fragmentShader=this.fragmentShader,e.lights=this.lights,e.clipping=this.clipping;let n={};for(let r in this.extensions)this.extensions[r]===!0&&(n[r]=!0);return Object.keys(n).length>0&&(e.extensions=n),e}fromJSON(t,e){if(super.fromJSON(t,e),t.uniforms!==void 0)for(let n in t.uniforms){let r=t.uniforms[n];switch(this.uniforms[n]={},r.type){case"t":this.uniforms[n].value=e[r.value]||null;break;case"c":this.uniforms[n].value=new qt().setHex(r.value);break;case"v2":this.uniforms[n].value=new Et().fromArray(r.value);break;case"v3":this.uniforms[n].value=new D().fromArray(r.value);break;case"v4":this.uniforms[n].value=new ae().fromArray(r.value);break;case"m3":this.uniforms[n].value=new Bt().fromArray(r.value);break;case"m4":this.uniforms[n].value=new Kt().fromArray(r.value);break;default:this.uniforms[n].value=r.value}}if(t.defines!==void 0&&(this.defines=t.defines),t.vertexShader!==void 0&&(this.vertexShader=t.vertexShader),t.fragmentShader!==void 0&&(this.fragmentShader=t.fragmentShader),t.glslVersion!==void 0&&(this.glslVersion=t.glslVersion),t.extensions!==void 0)for(let n in t.extensions)this.extensions[n]=t.extensions[n];return t.lights!==void 0&&(this.lights=t.lights),t.clipping!==void 0&&(this.clipping=t.clipping),this}},Sa=class extends en{constructor(t){super(t),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var wa=class extends ci{constructor(t){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=Af,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(t)}copy(t){return super.copy(t),this.depthPacking=t.depthPacking,this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this}},Ea=class extends ci{constructor(t){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(t)}copy(t){return super.copy(t),this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this}};function vr(i,t){return!i||i.constructor===t?i:typeof t.BYTES_PER_ELEMENT=="number"?new t(i):Array.prototype.slice.call(i)}function jo(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var Si=class{constructor(t,e,n,r){this.parameterPositions=t,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new e.constructor(n),this.sampleValues=e,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(t){let e=this.parameterPositions,n=this._cachedIndex,r=e[n],s=e[n-1];t:{e:{let o;n:{i:if(!(t<r)){for(let a=n+2;;){if(r===void 0){if(t<s)break i;return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(s=r,r=e[++n],t<r)break e}o=e.length;break n}if(!(t>=s)){let a=e[1];t<a&&(n=2,s=a);for(let l=n-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(r=s,s=e[--n-1],t>=s)break e}o=n,n=0;break n}break t}for(;n<o;){let a=n+o>>>1;t<e[a]?o=a:n=a+1}if(r=e[n],s=e[n-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,s,r)}return this.interpolate_(n,s,t,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(t){let e=this.resultBuffer,n=this.sampleValues,r=this.valueSize,s=t*r;for(let o=0;o!==r;++o)e[o]=n[s+o];return e}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Ta=class extends Si{constructor(t,e,n,r){super(t,e,n,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:ah,endingEnd:ah}}intervalChanged_(t,e,n){let r=this.parameterPositions,s=t-2,o=t+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case lh:s=t,a=2*e-n;break;case ch:s=r.length-2,a=e+r[s]-r[s+1];break;default:s=t,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case lh:o=t,l=2*n-e;break;case ch:o=1,l=n+r[1]-r[0];break;default:o=t-1,l=e}let c=(n-e)*.5,h=this.valueSize;this._weightPrev=c/(e-a),this._weightNext=c/(l-n),this._offsetPrev=s*h,this._offsetNext=o*h}interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,h=this._offsetPrev,u=this._offsetNext,d=this._weightPrev,p=this._weightNext,g=(n-e)/(r-e),v=g*g,f=v*g,m=-d*f+2*d*v-d*g,_=(1+d)*f+(-1.5-2*d)*v+(-.5+d)*g+1,E=(-1-p)*f+(1.5+p)*v+.5*g,w=p*f-p*v;for(let T=0;T!==a;++T)s[T]=m*o[h+T]+_*o[c+T]+E*o[l+T]+w*o[u+T];return s}},Aa=class extends Si{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,h=(n-e)/(r-e),u=1-h;for(let d=0;d!==a;++d)s[d]=o[c+d]*u+o[l+d]*h;return s}},Ra=class extends Si{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t){return this.copySampleValue_(t-1)}},Ca=class extends Si{interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,h=this.inTangents,u=this.outTangents;if(!h||!u){let g=(n-e)/(r-e),v=1-g;for(let f=0;f!==a;++f)s[f]=o[c+f]*v+o[l+f]*g;return s}let d=a*2,p=t-1;for(let g=0;g!==a;++g){let v=o[c+g],f=o[l+g],m=p*d+g*2,_=u[m],E=u[m+1],w=t*d+g*2,T=h[w],y=h[w+1],x=A0(n,e,_,T,r);s[g]=Wf(x,v,E,y,f)}return s}};function Wf(i,t,e,n,r){let s=1-i;return s*s*s*t+3*s*s*i*e+3*s*i*i*n+i*i*i*r}function T0(i,t,e,n,r){let s=1-i;return 3*s*s*(e-t)+6*s*i*(n-e)+3*i*i*(r-n)}function A0(i,t,e,n,r){let s=(i-t)/(r-t);for(let o=0;o<8;o++){let a=Wf(s,t,e,n,r)-i;if(Math.abs(a)<1e-10)break;let l=T0(s,t,e,n,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var dn=class{constructor(t,e,n,r){if(t===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(e===void 0||e.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+t);this.name=t,this.times=vr(e,this.TimeBufferType),this.values=vr(n,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(t){let e=t.constructor,n;if(e.toJSON!==this.toJSON)n=e.toJSON(t);else{n={name:t.name,times:vr(t.times,Array),values:vr(t.values,Array)};let r=t.getInterpolation();r!==t.DefaultInterpolation&&(n.interpolation=r),jo(t.settings)&&(n.settings={inTangents:vr(t.settings.inTangents,Array),outTangents:vr(t.settings.outTangents,Array)})}return n.type=t.ValueTypeName,n}InterpolantFactoryMethodDiscrete(t){return new Ra(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodLinear(t){return new Aa(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodSmooth(t){return new Ta(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodBezier(t){let e=new Ca(this.times,this.values,this.getValueSize(),t);return this.settings&&(e.inTangents=this.settings.inTangents,e.outTangents=this.settings.outTangents),e}setInterpolation(t){let e;switch(t){case ys:e=this.InterpolantFactoryMethodDiscrete;break;case fa:e=this.InterpolantFactoryMethodLinear;break;case na:e=this.InterpolantFactoryMethodSmooth;break;case oh:e=this.InterpolantFactoryMethodBezier;break}if(e===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(t!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Lt("KeyframeTrack:",n),this}return this.createInterpolant=e,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return ys;case this.InterpolantFactoryMethodLinear:return fa;case this.InterpolantFactoryMethodSmooth:return na;case this.InterpolantFactoryMethodBezier:return oh}}getValueSize(){return this.values.length/this.times.length}shift(t){if(t!==0){let e=this.times;for(let n=0,r=e.length;n!==r;++n)e[n]+=t;jo(this.settings)&&(Jd(this.settings.inTangents,t),Jd(this.settings.outTangents,t))}return this}scale(t){if(t!==1){let e=this.times;for(let n=0,r=e.length;n!==r;++n)e[n]*=t;jo(this.settings)&&(jd(this.settings.inTangents,t),jd(this.settings.outTangents,t))}return this}trim(t,e){let n=this.times,r=n.length,s=0,o=r-1;for(;s!==r&&n[s]<t;)++s;for(;o!==-1&&n[o]>e;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=n.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let t=!0,e=this.getValueSize();e-Math.floor(e)!==0&&(Nt("KeyframeTrack: Invalid value size in track.",this),t=!1);let n=this.times,r=this.values,s=n.length;s===0&&(Nt("KeyframeTrack: Track is empty.",this),t=!1);let o=null;for(let a=0;a!==s;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){Nt("KeyframeTrack: Time is not a valid number.",this,a,l),t=!1;break}if(o!==null&&o>l){Nt("KeyframeTrack: Out of order keys.",this,a,l,o),t=!1;break}o=l}if(r!==void 0&&Gg(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){Nt("KeyframeTrack: Value is not a valid number.",this,a,c),t=!1;break}}return t}optimize(){let t=this.times.slice(),e=this.values.slice(),n=this.getValueSize(),r=this.getInterpolation()===na,s=t.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=t[a],h=t[a+1];if(c!==h&&(a!==1||c!==t[0]))if(r)l=!0;else{let u=a*n,d=u-n,p=u+n;for(let g=0;g!==n;++g){let v=e[u+g];if(v!==e[d+g]||v!==e[p+g]){l=!0;break}}}if(l){if(a!==o){t[o]=t[a];let u=a*n,d=o*n;for(let p=0;p!==n;++p)e[d+p]=e[u+p]}++o}}if(s>0){t[o]=t[s];for(let a=s*n,l=o*n,c=0;c!==n;++c)e[l+c]=e[a+c];++o}return o!==t.length?(this.times=t.slice(0,o),this.values=e.slice(0,o*n)):(this.times=t,this.values=e),this}clone(){let t=this.times.slice(),e=this.values.slice(),n=this.constructor,r=new n(this.name,t,e);return r.createInterpolant=this.createInterpolant,jo(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function Jd(i,t){for(let e=0,n=i.length;e!==n;e+=2)i[e]+=t}function jd(i,t){for(let e=0,n=i.length;e!==n;e+=2)i[e]*=t}dn.prototype.ValueTypeName="";dn.prototype.TimeBufferType=Float32Array;dn.prototype.ValueBufferType=Float32Array;dn.prototype.DefaultInterpolation=fa;var wi=class extends dn{constructor(t,e,n){super(t,e,n)}};wi.prototype.ValueTypeName="bool";wi.prototype.ValueBufferType=Array;wi.prototype.DefaultInterpolation=ys;wi.prototype.InterpolantFactoryMethodLinear=void 0;wi.prototype.InterpolantFactoryMethodSmooth=void 0;var Pa=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}};Pa.prototype.ValueTypeName="color";var Ia=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}};Ia.prototype.ValueTypeName="number";var La=class extends Si{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t,e,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-e)/(r-e),c=t*a;for(let h=c+a;c!==h;c+=4)be.slerpFlat(s,0,o,c-a,o,c,l);return s}},zs=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}InterpolantFactoryMethodLinear(t){return new La(this.times,this.values,this.getValueSize(),t)}};zs.prototype.ValueTypeName="quaternion";zs.prototype.InterpolantFactoryMethodSmooth=void 0;var Ei=class extends dn{constructor(t,e,n){super(t,e,n)}};Ei.prototype.ValueTypeName="string";Ei.prototype.ValueBufferType=Array;Ei.prototype.DefaultInterpolation=ys;Ei.prototype.InterpolantFactoryMethodLinear=void 0;Ei.prototype.InterpolantFactoryMethodSmooth=void 0;var Na=class extends dn{constructor(t,e,n,r){super(t,e,n,r)}};Na.prototype.ValueTypeName="vector";var Da=class{constructor(t,e,n){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=t,this.onProgress=e,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,s===!1&&r.onStart!==void 0&&r.onStart(h,o,a),s=!0},this.itemEnd=function(h){o++,r.onProgress!==void 0&&r.onProgress(h,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(h){r.onError!==void 0&&r.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,u){return c.push(h,u),this},this.removeHandler=function(h){let u=c.indexOf(h);return u!==-1&&c.splice(u,2),this},this.getHandler=function(h){for(let u=0,d=c.length;u<d;u+=2){let p=c[u],g=c[u+1];if(p.global&&(p.lastIndex=0),p.test(h))return g}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Xf=new Da,Ua=class{constructor(t){this.manager=t!==void 0?t:Xf,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(t,e){let n=this;return new Promise(function(r,s){n.load(t,r,e,s)})}parse(){}setCrossOrigin(t){return this.crossOrigin=t,this}setWithCredentials(t){return this.withCredentials=t,this}setPath(t){return this.path=t,this}setResourcePath(t){return this.resourcePath=t,this}setRequestHeader(t){return this.requestHeader=t,this}setPriority(t){return this.priority=t,this}setCache(t){return this.cache=t,this}abort(){return this}};Ua.DEFAULT_MATERIAL_NAME="__DEFAULT";var Qo=new D,ta=new be,Gn=new D,Vs=class extends bn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Kt,this.projectionMatrix=new Kt,this.projectionMatrixInverse=new Kt,this.coordinateSystem=yn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(t,e){return super.copy(t,e),this.matrixWorldInverse.copy(t.matrixWorldInverse),this.projectionMatrix.copy(t.projectionMatrix),this.projectionMatrixInverse.copy(t.projectionMatrixInverse),this.coordinateSystem=t.coordinateSystem,this}getWorldDirection(t){return super.getWorldDirection(t).negate()}updateMatrixWorld(t){super.updateMatrixWorld(t),this.matrixWorld.decompose(Qo,ta,Gn),Gn.x===1&&Gn.y===1&&Gn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Qo,ta,Gn.set(1,1,1)).invert()}updateWorldMatrix(t,e,n=!1){let r=super.updateWorldMatrix(t,e,n);return this.matrixWorld.decompose(Qo,ta,Gn),Gn.x===1&&Gn.y===1&&Gn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Qo,ta,Gn.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},bi=new D,Qd=new Et,tf=new Et,Ie=class extends Vs{constructor(t=50,e=1,n=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=t,this.zoom=1,this.near=n,this.far=r,this.focus=10,this.aspect=e,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.fov=t.fov,this.zoom=t.zoom,this.near=t.near,this.far=t.far,this.focus=t.focus,this.aspect=t.aspect,this.view=t.view===null?null:Object.assign({},t.view),this.filmGauge=t.filmGauge,this.filmOffset=t.filmOffset,this}setFocalLength(t){let e=.5*this.getFilmHeight()/t;this.fov=wr*2*Math.atan(e),this.updateProjectionMatrix()}getFocalLength(){let t=Math.tan(vs*.5*this.fov);return .5*this.getFilmHeight()/t}getEffectiveFOV(){return wr*2*Math.atan(Math.tan(vs*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(t,e,n){bi.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),e.set(bi.x,bi.y).multiplyScalar(-t/bi.z),bi.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(bi.x,bi.y).multiplyScalar(-t/bi.z)}getViewSize(t,e){return this.getViewBounds(t,Qd,tf),e.subVectors(tf,Qd)}setViewOffset(t,e,n,r,s,o){this.aspect=t/e,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=this.near,e=t*Math.tan(vs*.5*this.fov)/this.zoom,n=2*e,r=this.aspect*n,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,e-=o.offsetY*n/c,r*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(s+=t*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,e,e-n,t,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.fov=this.fov,e.object.zoom=this.zoom,e.object.near=this.near,e.object.far=this.far,e.object.focus=this.focus,e.object.aspect=this.aspect,this.view!==null&&(e.object.view=Object.assign({},this.view)),e.object.filmGauge=this.filmGauge,e.object.filmOffset=this.filmOffset,e}};var Pr=class extends Vs{constructor(t=-1,e=1,n=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=t,this.right=e,this.top=n,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.left=t.left,this.right=t.right,this.top=t.top,this.bottom=t.bottom,this.near=t.near,this.far=t.far,this.zoom=t.zoom,this.view=t.view===null?null:Object.assign({},t.view),this}setViewOffset(t,e,n,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=(this.right-this.left)/(2*this.zoom),e=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=n-t,o=n+t,a=r+e,l=r-e;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.zoom=this.zoom,e.object.left=this.left,e.object.right=this.right,e.object.top=this.top,e.object.bottom=this.bottom,e.object.near=this.near,e.object.far=this.far,this.view!==null&&(e.object.view=Object.assign({},this.view)),e}};var _r=-90,yr=1,Ir=class extends bn{constructor(t,e,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new Ie(_r,yr,t,e);r.layers=this.layers,this.add(r);let s=new Ie(_r,yr,t,e);s.layers=this.layers,this.add(s);let o=new Ie(_r,yr,t,e);o.layers=this.layers,this.add(o);let a=new Ie(_r,yr,t,e);a.layers=this.layers,this.add(a);let l=new Ie(_r,yr,t,e);l.layers=this.layers,this.add(l);let c=new Ie(_r,yr,t,e);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let t=this.coordinateSystem,e=this.children.concat(),[n,r,s,o,a,l]=e;for(let c of e)this.remove(c);if(t===yn)n.up.set(0,1,0),n.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(t===Ss)n.up.set(0,-1,0),n.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+t);for(let c of e)this.add(c),c.updateMatrixWorld()}update(t,e){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:r}=this;this.coordinateSystem!==t.coordinateSystem&&(this.coordinateSystem=t.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,h]=this.children,u=t.getRenderTarget(),d=t.getActiveCubeFace(),p=t.getActiveMipmapLevel(),g=t.xr.enabled;t.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let f=!1;t.isWebGLRenderer===!0?f=t.state.buffers.depth.getReversed():f=t.reversedDepthBuffer,t.setRenderTarget(n,0,r),f&&t.autoClear===!1&&t.clearDepth(),t.render(e,s),t.setRenderTarget(n,1,r),f&&t.autoClear===!1&&t.clearDepth(),t.render(e,o),t.setRenderTarget(n,2,r),f&&t.autoClear===!1&&t.clearDepth(),t.render(e,a),t.setRenderTarget(n,3,r),f&&t.autoClear===!1&&t.clearDepth(),t.render(e,l),t.setRenderTarget(n,4,r),f&&t.autoClear===!1&&t.clearDepth(),t.render(e,c),n.texture.mipmapsAutoUpdate=v,t.setRenderTarget(n,5,r),f&&t.autoClear===!1&&t.clearDepth(),t.render(e,h),t.setRenderTarget(u,d,p),t.xr.enabled=g,n.texture.needsPMREMUpdate=!0}},Oa=class extends Ie{constructor(t=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=t,this.perCameraFrustumCulled=!1}};var qh="\\[\\]\\.:\\/",R0=new RegExp("["+qh+"]","g"),Yh="[^"+qh+"]",C0="[^"+qh.replace("\\.","")+"]",P0=/((?:WC+[\/:])*)/.source.replace("WC",Yh),I0=/(WCOD+)?/.source.replace("WCOD",C0),L0=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Yh),N0=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Yh),D0=new RegExp("^"+P0+I0+L0+N0+"$"),U0=["material","materials","bones","map"],ea=["__proto__","constructor","prototype"],uh=class{constructor(t,e,n){let r=n||de.parseTrackName(e);this._targetGroup=t,this._bindings=t.subscribe_(e,r)}getValue(t,e){this.bind();let n=this._targetGroup.nCachedObjects_,r=this._bindings[n];r!==void 0&&r.getValue(t,e)}setValue(t,e){let n=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=n.length;r!==s;++r)n[r].setValue(t,e)}bind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].bind()}unbind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].unbind()}},de=class i{constructor(t,e,n){this.path=e,this.parsedPath=n||i.parseTrackName(e),this.node=i.findNode(t,this.parsedPath.nodeName),this.rootNode=t,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(t,e,n){return t&&t.isAnimationObjectGroup?new i.Composite(t,e,n):new i(t,e,n)}static sanitizeNodeName(t){return t.replace(/\s/g,"_").replace(R0,"")}static parseTrackName(t){let e=D0.exec(t);if(e===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+t);let n={nodeName:e[2],objectName:e[3],objectIndex:e[4],propertyName:e[5],propertyIndex:e[6]},r=n.nodeName&&n.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=n.nodeName.substring(r+1);U0.indexOf(s)!==-1&&(n.nodeName=n.nodeName.substring(0,r),n.objectName=s)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+t);return n}static findNode(t,e){if(e===void 0||e===""||e==="."||e===-1||e===t.name||e===t.uuid)return t;if(t.skeleton){let n=t.skeleton.getBoneByName(e);if(n!==void 0)return n}if(t.children){let n=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===e||a.uuid===e)return a;let l=n(a.children);if(l)return l}return null},r=n(t.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(t,e){t[e]=this.targetObject[this.propertyName]}_getValue_array(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)t[e++]=n[r]}_getValue_arrayElement(t,e){t[e]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(t,e){this.resolvedProperty.toArray(t,e)}_setValue_direct(t,e){this.targetObject[this.propertyName]=t[e]}_setValue_direct_setNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=t[e++]}_setValue_array_setNeedsUpdate(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=t[e++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(t,e){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=t[e++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(t,e){this.resolvedProperty[this.propertyIndex]=t[e]}_setValue_arrayElement_setNeedsUpdate(t,e){this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(t,e){this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(t,e){this.resolvedProperty.fromArray(t,e)}_setValue_fromArray_setNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(t,e){this.bind(),this.getValue(t,e)}_setValue_unbound(t,e){this.bind(),this.setValue(t,e)}bind(){let t=this.node,e=this.parsedPath,n=e.objectName,r=e.propertyName,s=e.propertyIndex;if(t||(t=i.findNode(this.rootNode,e.nodeName),this.node=t),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!t){Lt("PropertyBinding: No target node found for track: "+this.path+".");return}if(ea.includes(n)||ea.includes(e.objectIndex)||ea.includes(r)||ea.includes(s)){Nt("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=e.objectIndex;switch(n){case"materials":if(!t.material){Nt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.materials){Nt("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}t=t.material.materials;break;case"bones":if(!t.skeleton){Nt("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}t=t.skeleton.bones;for(let h=0;h<t.length;h++)if(t[h].name===c){c=h;break}break;case"map":if("map"in t){t=t.map;break}if(!t.material){Nt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.map){Nt("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}t=t.material.map;break;default:if(t[n]===void 0){Nt("PropertyBinding: Can not bind to objectName of node undefined.",this);return}t=t[n]}if(c!==void 0){if(t[c]===void 0){Nt("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,t);return}t=t[c]}}let o=t[r];if(o===void 0){let c=e.nodeName;Nt("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",t);return}let a=this.Versioning.None;this.targetObject=t,t.isMaterial===!0?a=this.Versioning.NeedsUpdate:t.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!t.geometry){Nt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!t.geometry.morphAttributes){Nt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}t.morphTargetDictionary[s]!==void 0&&(s=t.morphTargetDictionary[s])}if(o[s]===void 0){Nt("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",t);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};de.Composite=uh;de.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};de.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};de.prototype.GetterByBindingType=[de.prototype._getValue_direct,de.prototype._getValue_array,de.prototype._getValue_arrayElement,de.prototype._getValue_toArray];de.prototype.SetterByBindingTypeAndVersioning=[[de.prototype._setValue_direct,de.prototype._setValue_direct_setNeedsUpdate,de.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[de.prototype._setValue_array,de.prototype._setValue_array_setNeedsUpdate,de.prototype._setValue_array_setMatrixWorldNeedsUpdate],[de.prototype._setValue_arrayElement,de.prototype._setValue_arrayElement_setNeedsUpdate,de.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[de.prototype._setValue_fromArray,de.prototype._setValue_fromArray_setNeedsUpdate,de.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var Sw=new Float32Array(1);var ef=new Kt,Zi=class{constructor(t,e,n=0,r=1/0){this.ray=new Le(t,e),this.near=n,this.far=r,this.camera=null,this.layers=new Er,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(t,e){this.ray.set(t,e)}setFromCamera(t,e){e.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(t.x,t.y,.5).unproject(e).sub(this.ray.origin).normalize(),this.camera=e):e.isOrthographicCamera?(this.ray.origin.set(t.x,t.y,e.projectionMatrix.elements[14]).unproject(e),this.ray.direction.set(0,0,-1).transformDirection(e.matrixWorld),this.camera=e):Nt("Raycaster: Unsupported camera type: "+e.type)}setFromXRController(t){return ef.identity().extractRotation(t.matrixWorld),this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(ef),this}intersectObject(t,e=!0,n=[]){return dh(t,this,n,e),n.sort(nf),n}intersectObjects(t,e=!0,n=[]){for(let r=0,s=t.length;r<s;r++)dh(t[r],this,n,e);return n.sort(nf),n}};function nf(i,t){return i.distance-t.distance}function dh(i,t,e,n){let r=!0;if(i.layers.test(t.layers)&&i.raycast(t,e)===!1&&(r=!1),r===!0&&n===!0){let s=i.children;for(let o=0,a=s.length;o<a;o++)dh(s[o],t,e,!0)}}var Lr=class{constructor(t=1,e=0,n=0){this.radius=t,this.phi=e,this.theta=n}set(t,e,n){return this.radius=t,this.phi=e,this.theta=n,this}copy(t){return this.radius=t.radius,this.phi=t.phi,this.theta=t.theta,this}makeSafe(){return this.phi=Wt(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(t){return this.setFromCartesianCoords(t.x,t.y,t.z)}setFromCartesianCoords(t,e,n){return this.radius=Math.sqrt(t*t+e*e+n*n),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(t,n),this.phi=Math.acos(Wt(e/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var fh=class{static{this.prototype.isMatrix2=!0}constructor(t,e,n,r){this.elements=[1,0,0,1],t!==void 0&&this.set(t,e,n,r)}identity(){return this.set(1,0,0,1),this}fromArray(t,e=0){for(let n=0;n<4;n++)this.elements[n]=t[n+e];return this}set(t,e,n,r){let s=this.elements;return s[0]=t,s[2]=e,s[1]=n,s[3]=r,this}};var Gs=class extends Ln{constructor(t,e=null){super(),this.object=t,this.domElement=e,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(t){this.domElement!==null&&this.disconnect(),this.domElement=t}disconnect(){}dispose(){}update(){}};function $h(i,t,e,n){let r=O0(n);switch(e){case Dh:return i*t;case Oh:return i*t/r.components*r.byteLength;case Ga:return i*t/r.components*r.byteLength;case Pi:return i*t*2/r.components*r.byteLength;case Ha:return i*t*2/r.components*r.byteLength;case Uh:return i*t*3/r.components*r.byteLength;case Un:return i*t*4/r.components*r.byteLength;case Wa:return i*t*4/r.components*r.byteLength;case qs:case Ys:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case $s:case Zs:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case qa:case $a:return Math.max(i,16)*Math.max(t,8)/4;case Xa:case Ya:return Math.max(i,8)*Math.max(t,8)/2;case Za:case Ka:case ja:case Qa:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case Ja:case Ks:case tl:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case el:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case nl:return Math.floor((i+4)/5)*Math.floor((t+3)/4)*16;case il:return Math.floor((i+4)/5)*Math.floor((t+4)/5)*16;case rl:return Math.floor((i+5)/6)*Math.floor((t+4)/5)*16;case sl:return Math.floor((i+5)/6)*Math.floor((t+5)/6)*16;case ol:return Math.floor((i+7)/8)*Math.floor((t+4)/5)*16;case al:return Math.floor((i+7)/8)*Math.floor((t+5)/6)*16;case ll:return Math.floor((i+7)/8)*Math.floor((t+7)/8)*16;case cl:return Math.floor((i+9)/10)*Math.floor((t+4)/5)*16;case hl:return Math.floor((i+9)/10)*Math.floor((t+5)/6)*16;case ul:return Math.floor((i+9)/10)*Math.floor((t+7)/8)*16;case dl:return Math.floor((i+9)/10)*Math.floor((t+9)/10)*16;case fl:return Math.floor((i+11)/12)*Math.floor((t+9)/10)*16;case pl:return Math.floor((i+11)/12)*Math.floor((t+11)/12)*16;case ml:case gl:case xl:return Math.ceil(i/4)*Math.ceil(t/4)*16;case vl:case _l:return Math.ceil(i/4)*Math.ceil(t/4)*8;case Js:case yl:return Math.ceil(i/4)*Math.ceil(t/4)*16}throw new Error(`Unable to determine texture byte length for ${e} format.`)}function O0(i){switch(i){case fn:case Ph:return{byteLength:1,components:1};case Ur:case Ih:case Dn:return{byteLength:2,components:1};case za:case Va:return{byteLength:2,components:4};case Nn:case ka:case Mn:return{byteLength:4,components:1};case Lh:case Nh:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Lt("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function fp(){let i=null,t=!1,e=null,n=null;function r(s,o){n=i.requestAnimationFrame(r),e(s,o)}return{start:function(){t!==!0&&e!==null&&i!==null&&(n=i.requestAnimationFrame(r),t=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),t=!1},setAnimationLoop:function(s){e=s},setContext:function(s){i=s}}}function B0(i){let t=new WeakMap;function e(l,c){let h=l.array,u=l.usage,d=h.byteLength,p=i.createBuffer();i.bindBuffer(c,p),i.bufferData(c,h,u),l.onUploadCallback();let g;if(h instanceof Float32Array)g=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)g=i.HALF_FLOAT;else if(h instanceof Uint16Array)g=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)g=i.SHORT;else if(h instanceof Uint32Array)g=i.UNSIGNED_INT;else if(h instanceof Int32Array)g=i.INT;else if(h instanceof Int8Array)g=i.BYTE;else if(h instanceof Uint8Array)g=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)g=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:p,type:g,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,c,h){let u=c.array,d=c.updateRanges;if(i.bindBuffer(h,l),d.length===0)i.bufferSubData(h,0,u);else{d.sort(r);let p=0;for(let g=1;g<d.length;g++){let v=d[p],f=d[g];f.start<=v.start+v.count+1?v.count=Math.max(v.count,f.start+f.count-v.start):(++p,d[p]=f)}d.length=p+1;for(let g=0,v=d.length;g<v;g++){let f=d[g];i.bufferSubData(h,f.start*u.BYTES_PER_ELEMENT,u,f.start,f.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),t.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=t.get(l);c&&(i.deleteBuffer(c.buffer),t.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let u=t.get(l);(!u||u.version<l.version)&&t.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=t.get(l);if(h===void 0)t.set(l,e(l,c));else if(h.version<l.version){if(h.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:s,remove:o,update:a}}var k0=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,z0=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,V0=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,G0=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,H0=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,W0=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,X0=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,q0=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Y0=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,$0=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Z0=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,K0=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,J0=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,j0=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,Q0=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,tx=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,ex=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,nx=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,ix=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,rx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,sx=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,ox=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,ax=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,lx=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,cx=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,hx=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,ux=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,dx=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,fx=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,px="gl_FragColor = linearToOutputTexel( gl_FragColor );",mx=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,gx=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,xx=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,vx=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,_x=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,yx=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,bx=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,Mx=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,Sx=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,wx=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,Ex=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,Tx=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,Ax=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,Rx=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,Cx=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,Px=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,Ix=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,Lx=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,Nx=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,Dx=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,Ux=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,Ox=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,Fx=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Bx=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,kx=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,zx=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,Vx=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,Gx=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Hx=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Wx=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,Xx=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,qx=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,Yx=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,$x=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Zx=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Kx=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,Jx=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,jx=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Qx=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,tv=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,ev=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,nv=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,iv=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,rv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,sv=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,ov=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,av=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,lv=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,cv=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,hv=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,uv=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,dv=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,fv=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,pv=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,mv=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,gv=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,xv=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,vv=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,_v=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,yv=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,bv=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,Mv=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,Sv=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,wv=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,Ev=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,Tv=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,Av=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,Rv=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,Cv=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,Pv=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,Iv=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,Lv=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,Nv=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,Dv=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,Uv=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,Ov=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,Fv=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,Bv=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,kv=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,zv=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Vv=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Gv=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Hv=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Wv=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,Xv=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,qv=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,Yv=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,$v=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Zv=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Kv=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Jv=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,jv=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,Qv=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,t_=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,e_=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,n_=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,i_=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,r_=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,s_=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,o_=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,a_=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,l_=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,c_=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,h_=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,u_=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,d_=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,f_=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,p_=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,m_=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,g_=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,x_=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Ht={alphahash_fragment:k0,alphahash_pars_fragment:z0,alphamap_fragment:V0,alphamap_pars_fragment:G0,alphatest_fragment:H0,alphatest_pars_fragment:W0,aomap_fragment:X0,aomap_pars_fragment:q0,batching_pars_vertex:Y0,batching_vertex:$0,begin_vertex:Z0,beginnormal_vertex:K0,bsdfs:J0,iridescence_fragment:j0,bumpmap_pars_fragment:Q0,clipping_planes_fragment:tx,clipping_planes_pars_fragment:ex,clipping_planes_pars_vertex:nx,clipping_planes_vertex:ix,color_fragment:rx,color_pars_fragment:sx,color_pars_vertex:ox,color_vertex:ax,common:lx,defaultnormal_vertex:cx,displacementmap_pars_vertex:hx,displacementmap_vertex:ux,emissivemap_fragment:dx,emissivemap_pars_fragment:fx,colorspace_fragment:px,colorspace_pars_fragment:mx,envmap_fragment:gx,envmap_common_pars_fragment:xx,envmap_pars_fragment:vx,envmap_pars_vertex:_x,envmap_physical_pars_fragment:Px,envmap_vertex:yx,fog_vertex:bx,fog_pars_vertex:Mx,fog_fragment:Sx,fog_pars_fragment:wx,gradientmap_pars_fragment:Ex,lightmap_pars_fragment:Tx,lights_lambert_fragment:Ax,lights_lambert_pars_fragment:Rx,lights_pars_begin:Cx,lights_toon_fragment:Ix,lights_toon_pars_fragment:Lx,lights_phong_fragment:Nx,lights_phong_pars_fragment:Dx,lights_physical_fragment:Ux,lights_physical_pars_fragment:Ox,lights_fragment_begin:Fx,lights_fragment_maps:Bx,lights_fragment_end:kx,lightprobes_pars_fragment:zx,logdepthbuf_fragment:Vx,logdepthbuf_pars_fragment:Gx,logdepthbuf_pars_vertex:Hx,logdepthbuf_vertex:Wx,map_fragment:Xx,map_pars_fragment:qx,map_particle_fragment:Yx,map_particle_pars_fragment:$x,metalnessmap_fragment:Zx,metalnessmap_pars_fragment:Kx,morphinstance_vertex:Jx,morphcolor_vertex:jx,morphnormal_vertex:Qx,morphtarget_pars_vertex:tv,morphtarget_vertex:ev,normal_fragment_begin:nv,normal_fragment_maps:iv,normal_pars_fragment:rv,normal_pars_vertex:sv,normal_vertex:ov,normalmap_pars_fragment:av,clearcoat_normal_fragment_begin:lv,clearcoat_normal_fragment_maps:cv,clearcoat_pars_fragment:hv,iridescence_pars_fragment:uv,opaque_fragment:dv,packing:fv,premultiplied_alpha_fragment:pv,project_vertex:mv,dithering_fragment:gv,dithering_pars_fragment:xv,roughnessmap_fragment:vv,roughnessmap_pars_fragment:_v,shadowmap_pars_fragment:yv,shadowmap_pars_vertex:bv,shadowmap_vertex:Mv,shadowmask_pars_fragment:Sv,skinbase_vertex:wv,skinning_pars_vertex:Ev,skinning_vertex:Tv,skinnormal_vertex:Av,specularmap_fragment:Rv,specularmap_pars_fragment:Cv,tonemapping_fragment:Pv,tonemapping_pars_fragment:Iv,transmission_fragment:Lv,transmission_pars_fragment:Nv,uv_pars_fragment:Dv,uv_pars_vertex:Uv,uv_vertex:Ov,worldpos_vertex:Fv,background_vert:Bv,background_frag:kv,backgroundCube_vert:zv,backgroundCube_frag:Vv,cube_vert:Gv,cube_frag:Hv,depth_vert:Wv,depth_frag:Xv,distance_vert:qv,distance_frag:Yv,equirect_vert:$v,equirect_frag:Zv,linedashed_vert:Kv,linedashed_frag:Jv,meshbasic_vert:jv,meshbasic_frag:Qv,meshlambert_vert:t_,meshlambert_frag:e_,meshmatcap_vert:n_,meshmatcap_frag:i_,meshnormal_vert:r_,meshnormal_frag:s_,meshphong_vert:o_,meshphong_frag:a_,meshphysical_vert:l_,meshphysical_frag:c_,meshtoon_vert:h_,meshtoon_frag:u_,points_vert:d_,points_frag:f_,shadow_vert:p_,shadow_frag:m_,sprite_vert:g_,sprite_frag:x_},eo=class extends cn{constructor(t=1,e={}){super(t,t,e),this.isWebGLCubeRenderTarget=!0;let n={width:t,height:t,depth:1},r=[n,n,n,n,n,n];this.texture=new Ls(r),this._setTextureOptions(e),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(t,e){this.texture.type=e.type,this.texture.colorSpace=e.colorSpace,this.texture.generateMipmaps=e.generateMipmaps,this.texture.minFilter=e.minFilter,this.texture.magFilter=e.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},r=new Cr(5,5,5),s=new en({name:"CubemapFromEquirect",uniforms:tr(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:je,blending:Ki});s.uniforms.tEquirect.value=e;let o=new Me(r,s),a=e.minFilter;return e.minFilter===ji&&(e.minFilter=Je),new Ir(1,10,this).update(t,o),e.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(t,e=!0,n=!0,r=!0){let s=t.getRenderTarget();for(let o=0;o<6;o++)t.setRenderTarget(this,o),t.clear(e,n,r);t.setRenderTarget(s)}},Sl=class{constructor(t,e){this._renderer=t,this._name=e,this._cubeCamera=new Ir(1,10,null),this._boxMesh=new Me(new Cr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(t,e){let n;return t.mapping===ui||t.mapping===Ci?(this._cubemapMaterial===null&&(this._cubemapMaterial=Yf(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=t.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=qf(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=t,this.render(e,0,n),e}render(t,e,n){let r=this._boxMesh,s=this._cubeCamera;r.material=n,s.renderTarget=t,s.activeMipmapLevel=e;let o=t.width>>e;t.viewport.set(0,0,o,o),s.update(this._renderer,r),t.viewport.set(0,0,t.width,t.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=Yf(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=qf(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(t){this._boxMesh.material=t,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function wl(i,t,e){return new eo(i,{minFilter:ji,generateMipmaps:t,type:Dn,colorSpace:bs,depthBuffer:e})}function Br(i,t,e){return new en({name:i,uniforms:t,vertexShader:Ht.cube_vert,fragmentShader:e,side:je,blending:Ki,depthTest:!1,depthWrite:!1})}function qf(i){return Br(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function Yf(i){return Br(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var v_=256,$f=256,__=512,Jh=class{constructor(t){this._cubeMapGenerator=new Sl(t,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(t,e,n=null){let r=e*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(js(6/s),16),v_),a=Math.min(2*o,$f),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=wl(o,!1,!1),n.texture.minFilter=Je);let u=this._getSourceTarget(t);this._blurMaterial===null&&(this._blurMaterial=y_());let d=this._blurMaterial.uniforms;return d.envMap.value=u.texture,d.falloff.value=-.5/(h*h),d.level.value=Math.log2(u.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(t){let e=t.image,r=t.mapping===ui||t.mapping===Ci?e[0].width||e[0].image.width:e.width/8,s=Math.min(Math.max(js(r),$f),__);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=wl(s,!0,!1)),this._cubeMapGenerator.fromTexture(t,this._sourceTarget),this._sourceTarget}};function y_(){return Br("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var gt={common:{diffuse:{value:new qt(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Bt},alphaMap:{value:null},alphaMapTransform:{value:new Bt},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Bt}},envmap:{envMap:{value:null},envMapRotation:{value:new Bt},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Bt}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Bt}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Bt},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Bt},normalScale:{value:new Et(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Bt},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Bt}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Bt}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Bt}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new qt(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new qt(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Bt},alphaTest:{value:0},uvTransform:{value:new Bt}},sprite:{diffuse:{value:new qt(16777215)},opacity:{value:1},center:{value:new Et(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Bt},alphaMap:{value:null},alphaMapTransform:{value:new Bt},alphaTest:{value:0}}},Jn={basic:{uniforms:Ye([gt.common,gt.specularmap,gt.envmap,gt.aomap,gt.lightmap,gt.fog]),vertexShader:Ht.meshbasic_vert,fragmentShader:Ht.meshbasic_frag},lambert:{uniforms:Ye([gt.common,gt.specularmap,gt.envmap,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.fog,gt.lights,{emissive:{value:new qt(0)},envMapIntensity:{value:1}}]),vertexShader:Ht.meshlambert_vert,fragmentShader:Ht.meshlambert_frag},phong:{uniforms:Ye([gt.common,gt.specularmap,gt.envmap,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.fog,gt.lights,{emissive:{value:new qt(0)},specular:{value:new qt(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Ht.meshphong_vert,fragmentShader:Ht.meshphong_frag},standard:{uniforms:Ye([gt.common,gt.envmap,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.roughnessmap,gt.metalnessmap,gt.fog,gt.lights,{emissive:{value:new qt(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Ht.meshphysical_vert,fragmentShader:Ht.meshphysical_frag},toon:{uniforms:Ye([gt.common,gt.aomap,gt.lightmap,gt.emissivemap,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.gradientmap,gt.fog,gt.lights,{emissive:{value:new qt(0)}}]),vertexShader:Ht.meshtoon_vert,fragmentShader:Ht.meshtoon_frag},matcap:{uniforms:Ye([gt.common,gt.bumpmap,gt.normalmap,gt.displacementmap,gt.fog,{matcap:{value:null}}]),vertexShader:Ht.meshmatcap_vert,fragmentShader:Ht.meshmatcap_frag},points:{uniforms:Ye([gt.points,gt.fog]),vertexShader:Ht.points_vert,fragmentShader:Ht.points_frag},dashed:{uniforms:Ye([gt.common,gt.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Ht.linedashed_vert,fragmentShader:Ht.linedashed_frag},depth:{uniforms:Ye([gt.common,gt.displacementmap]),vertexShader:Ht.depth_vert,fragmentShader:Ht.depth_frag},normal:{uniforms:Ye([gt.common,gt.bumpmap,gt.normalmap,gt.displacementmap,{opacity:{value:1}}]),vertexShader:Ht.meshnormal_vert,fragmentShader:Ht.meshnormal_frag},sprite:{uniforms:Ye([gt.sprite,gt.fog]),vertexShader:Ht.sprite_vert,fragmentShader:Ht.sprite_frag},background:{uniforms:{uvTransform:{value:new Bt},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Ht.background_vert,fragmentShader:Ht.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Bt}},vertexShader:Ht.backgroundCube_vert,fragmentShader:Ht.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Ht.cube_vert,fragmentShader:Ht.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Ht.equirect_vert,fragmentShader:Ht.equirect_frag},distance:{uniforms:Ye([gt.common,gt.displacementmap,{referencePosition:{value:new D},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Ht.distance_vert,fragmentShader:Ht.distance_frag},shadow:{uniforms:Ye([gt.lights,gt.fog,{color:{value:new qt(0)},opacity:{value:1}}]),vertexShader:Ht.shadow_vert,fragmentShader:Ht.shadow_frag}};Jn.physical={uniforms:Ye([Jn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Bt},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Bt},clearcoatNormalScale:{value:new Et(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Bt},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Bt},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Bt},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Bt},sheen:{value:0},sheenColor:{value:new qt(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Bt},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Bt},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Bt},transmissionSamplerSize:{value:new Et},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Bt},attenuationDistance:{value:0},attenuationColor:{value:new qt(0)},specularColor:{value:new qt(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Bt},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Bt},anisotropyVector:{value:new Et},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Bt}}]),vertexShader:Ht.meshphysical_vert,fragmentShader:Ht.meshphysical_frag};var bl={r:0,b:0,g:0},b_=new Kt,pp=new Bt;pp.set(-1,0,0,0,1,0,0,0,1);function M_(i,t,e,n,r,s){let o=new qt(0),a=r===!0?0:1,l,c,h=null,u=0,d=null,p=new WeakMap,g=null;function v(T){let y=T.isScene===!0?T.background:null;if(y&&y.isTexture){let x=y.mapping;(x===ui||x===Ci||x===Ws||x===Xs)&&T.backgroundBlurriness>0&&y.isPMREMTexture===!1?y=f(T):y=t.get(y)}return y}function f(T){let y=T.background,x=p.get(T);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},p.set(T,x));let S=T.backgroundBlurriness;if(x.texture!==y||x.version!==y.pmremVersion||x.blurriness!==S){let P=y.image;if(!(P&&(y.isCubeTexture===!0?P.length===6&&P.includes(void 0)===!1:P.height>0)))return null;g===null&&(g=new Jh(i)),x.renderTarget=g.fromTexture(y,S,x.renderTarget),x.texture!==y&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),y.addEventListener("dispose",x.onTextureDispose),x.texture=y),x.version=y.pmremVersion,x.blurriness=S}return x.renderTarget.texture}function m(T){let y=!1,x=v(T);x===null?E(o,a):x&&x.isColor&&(E(x,1),y=!0);let S=i.xr.getEnvironmentBlendMode();S==="additive"?e.buffers.color.setClear(0,0,0,1,s):S==="alpha-blend"&&e.buffers.color.setClear(0,0,0,0,s),(i.autoClear||y)&&(e.buffers.depth.setTest(!0),e.buffers.depth.setMask(!0),e.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function _(T,y){let x=v(y);x&&x.isCubeTexture?(c===void 0&&(c=new Me(new Cr(1,1,1),new en({name:"BackgroundCubeMaterial",uniforms:tr(Jn.backgroundCube.uniforms),vertexShader:Jn.backgroundCube.vertexShader,fragmentShader:Jn.backgroundCube.fragmentShader,side:je,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(S,P,A){this.matrixWorld.copyPosition(A.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=y.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=y.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(b_.makeRotationFromEuler(y.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(pp),c.material.toneMapped=$t.getTransfer(x.colorSpace)!==ie,(h!==x||u!==x.version||d!==i.toneMapping)&&(c.material.needsUpdate=!0,h=x,u=x.version,d=i.toneMapping),c.layers.enableAll(),T.unshift(c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new Me(new $i(2,2),new en({name:"BackgroundMaterial",uniforms:tr(Jn.background.uniforms),vertexShader:Jn.background.vertexShader,fragmentShader:Jn.background.fragmentShader,side:Ri,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=y.backgroundIntensity,l.material.toneMapped=$t.getTransfer(x.colorSpace)!==ie,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(h!==x||u!==x.version||d!==i.toneMapping)&&(l.material.needsUpdate=!0,h=x,u=x.version,d=i.toneMapping),l.layers.enableAll(),T.unshift(l,l.geometry,l.material,0,0,null))}function E(T,y){T.getRGB(bl,Xh(i)),e.buffers.color.setClear(bl.r,bl.g,bl.b,y,s)}function w(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),p=new WeakMap,g!==null&&(g.dispose(),g=null)}return{getClearColor:function(){return o},setClearColor:function(T,y=1){o.set(T),a=y,E(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(T){a=T,E(o,a)},render:m,addToRenderList:_,dispose:w}}function S_(i,t){let e=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},r=d(null),s=r,o=!1;function a(U,L,N,F,z){let X=!1,k=u(U,F,N,L);s!==k&&(s=k,c(s.object)),X=p(U,F,N,z),X&&g(U,F,N,z),z!==null&&t.update(z,i.ELEMENT_ARRAY_BUFFER),(X||o)&&(o=!1,w(U,L,N,F),z!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,t.get(z).buffer))}function l(){return i.createVertexArray()}function c(U){return i.bindVertexArray(U)}function h(U){return i.deleteVertexArray(U)}function u(U,L,N,F){let z=F.wireframe===!0,X=n[L.id];X===void 0&&(X={},n[L.id]=X);let k=U.isInstancedMesh===!0?U.id:0,$=X[k];$===void 0&&($={},X[k]=$);let W=$[N.id];W===void 0&&(W={},$[N.id]=W);let J=W[z];return J===void 0&&(J=d(l()),W[z]=J),J}function d(U){let L=[],N=[],F=[];for(let z=0;z<e;z++)L[z]=0,N[z]=0,F[z]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:L,enabledAttributes:N,attributeDivisors:F,object:U,attributes:{},index:null}}function p(U,L,N,F){let z=s.attributes,X=L.attributes,k=0,$=N.getAttributes();for(let W in $)if($[W].location>=0){let st=z[W],xt=X[W];if(xt===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(xt=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(xt=U.instanceColor)),st===void 0||st.attribute!==xt||xt&&st.data!==xt.data)return!0;k++}return s.attributesNum!==k||s.index!==F}function g(U,L,N,F){let z={},X=L.attributes,k=0,$=N.getAttributes();for(let W in $)if($[W].location>=0){let st=X[W];st===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(st=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(st=U.instanceColor));let xt={};xt.attribute=st,st&&st.data&&(xt.data=st.data),z[W]=xt,k++}s.attributes=z,s.attributesNum=k,s.index=F}function v(){let U=s.newAttributes;for(let L=0,N=U.length;L<N;L++)U[L]=0}function f(U){m(U,0)}function m(U,L){let N=s.newAttributes,F=s.enabledAttributes,z=s.attributeDivisors;N[U]=1,F[U]===0&&(i.enableVertexAttribArray(U),F[U]=1),z[U]!==L&&(i.vertexAttribDivisor(U,L),z[U]=L)}function _(){let U=s.newAttributes,L=s.enabledAttributes;for(let N=0,F=L.length;N<F;N++)L[N]!==U[N]&&(i.disableVertexAttribArray(N),L[N]=0)}function E(U,L,N,F,z,X,k){k===!0?i.vertexAttribIPointer(U,L,N,z,X):i.vertexAttribPointer(U,L,N,F,z,X)}function w(U,L,N,F){v();let z=F.attributes,X=N.getAttributes(),k=L.defaultAttributeValues;for(let $ in X){let W=X[$];if(W.location>=0){let J=z[$];if(J===void 0&&($==="instanceMatrix"&&U.instanceMatrix&&(J=U.instanceMatrix),$==="instanceColor"&&U.instanceColor&&(J=U.instanceColor)),J!==void 0){let st=J.normalized,xt=J.itemSize,It=t.get(J);if(It===void 0)continue;let Y=It.buffer,it=It.type,vt=It.bytesPerElement,Tt=it===i.INT||it===i.UNSIGNED_INT||J.gpuType===ka;if(J.isInterleavedBufferAttribute){let lt=J.data,Ot=lt.isInterleavedBuffer===!0?lt.stride:lt.itemSize,he=J.offset;if(lt.isInstancedInterleavedBuffer||lt.isInstancedBufferAttribute){for(let Rt=0;Rt<W.locationSize;Rt++)m(W.location+Rt,lt.meshPerAttribute);U.isInstancedMesh!==!0&&F._maxInstanceCount===void 0&&(F._maxInstanceCount=lt.meshPerAttribute*lt.count)}else for(let Rt=0;Rt<W.locationSize;Rt++)f(W.location+Rt);i.bindBuffer(i.ARRAY_BUFFER,Y);for(let Rt=0;Rt<W.locationSize;Rt++)E(W.location+Rt,xt/W.locationSize,it,st,Ot*vt,(he+xt/W.locationSize*Rt)*vt,Tt)}else{if(J.isInstancedBufferAttribute){for(let lt=0;lt<W.locationSize;lt++)m(W.location+lt,J.meshPerAttribute);U.isInstancedMesh!==!0&&F._maxInstanceCount===void 0&&(F._maxInstanceCount=J.meshPerAttribute*J.count)}else for(let lt=0;lt<W.locationSize;lt++)f(W.location+lt);i.bindBuffer(i.ARRAY_BUFFER,Y);for(let lt=0;lt<W.locationSize;lt++)E(W.location+lt,xt/W.locationSize,it,st,xt*vt,xt/W.locationSize*lt*vt,Tt)}}else if(k!==void 0){let st=k[$];if(st!==void 0)switch(st.length){case 2:i.vertexAttrib2fv(W.location,st);break;case 3:i.vertexAttrib3fv(W.location,st);break;case 4:i.vertexAttrib4fv(W.location,st);break;default:i.vertexAttrib1fv(W.location,st)}}}}_()}function T(){P();for(let U in n){let L=n[U];for(let N in L){let F=L[N];for(let z in F){let X=F[z];for(let k in X)h(X[k].object),delete X[k];delete F[z]}}delete n[U]}}function y(U){if(n[U.id]===void 0)return;let L=n[U.id];for(let N in L){let F=L[N];for(let z in F){let X=F[z];for(let k in X)h(X[k].object),delete X[k];delete F[z]}}delete n[U.id]}function x(U){for(let L in n){let N=n[L];for(let F in N){let z=N[F];if(z[U.id]===void 0)continue;let X=z[U.id];for(let k in X)h(X[k].object),delete X[k];delete z[U.id]}}}function S(U){for(let L in n){let N=n[L],F=U.isInstancedMesh===!0?U.id:0,z=N[F];if(z!==void 0){for(let X in z){let k=z[X];for(let $ in k)h(k[$].object),delete k[$];delete z[X]}delete N[F],Object.keys(N).length===0&&delete n[L]}}}function P(){A(),o=!0,s!==r&&(s=r,c(s.object))}function A(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:P,resetDefaultState:A,dispose:T,releaseStatesOfGeometry:y,releaseStatesOfObject:S,releaseStatesOfProgram:x,initAttributes:v,enableAttribute:f,disableUnusedAttributes:_}}function w_(i,t,e){let n;function r(l){n=l}function s(l,c){i.drawArrays(n,l,c),e.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),e.update(c,n,h))}function a(l,c,h){if(h===0)return;t.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);let d=0;for(let p=0;p<h;p++)d+=c[p];e.update(d,n,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function E_(i,t,e,n){let r;function s(){if(r!==void 0)return r;if(t.has("EXT_texture_filter_anisotropic")===!0){let x=t.get("EXT_texture_filter_anisotropic");r=i.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(x){return!(x!==Un&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let S=x===Dn&&(t.has("EXT_color_buffer_half_float")||t.has("EXT_color_buffer_float"));return!(x!==fn&&x!==Mn&&!S&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=e.precision!==void 0?e.precision:"highp",h=l(c);h!==c&&(Lt("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let u=e.reversedDepthBuffer===!0&&t.has("EXT_clip_control"),d=e.logarithmicDepthBuffer===!0&&u===!1;e.reversedDepthBuffer===!0&&u===!1&&Lt("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),e.logarithmicDepthBuffer===!0&&u===!0&&Lt("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let p=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),g=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=i.getParameter(i.MAX_TEXTURE_SIZE),f=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),m=i.getParameter(i.MAX_VERTEX_ATTRIBS),_=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),E=i.getParameter(i.MAX_VARYING_VECTORS),w=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),T=i.getParameter(i.MAX_SAMPLES),y=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:u,maxTextures:p,maxVertexTextures:g,maxTextureSize:v,maxCubemapSize:f,maxAttributes:m,maxVertexUniforms:_,maxVaryings:E,maxFragmentUniforms:w,maxSamples:T,samples:y}}function T_(i){let t=this,e=null,n=0,r=!1,s=!1,o=new Ke,a=new Bt,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(u,d){let p=u.length!==0||d||n!==0||r;return r=d,n=u.length,p},this.beginShadows=function(){s=!0,h(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(u,d){e=h(u,d,0)},this.setState=function(u,d,p){let g=u.clippingPlanes,v=u.clipIntersection,f=u.clipShadows,m=i.get(u);if(!r||g===null||g.length===0||s&&!f)s?h(null):c();else{let _=s?0:n,E=_*4,w=m.clippingState||null;l.value=w,w=h(g,d,E,p);for(let T=0;T!==E;++T)w[T]=e[T];m.clippingState=w,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=_}};function c(){l.value!==e&&(l.value=e,l.needsUpdate=n>0),t.numPlanes=n,t.numIntersection=0}function h(u,d,p,g){let v=u!==null?u.length:0,f=null;if(v!==0){if(f=l.value,g!==!0||f===null){let m=p+v*4,_=d.matrixWorldInverse;a.getNormalMatrix(_),(f===null||f.length<m)&&(f=new Float32Array(m));for(let E=0,w=p;E!==v;++E,w+=4)o.copy(u[E]).applyMatrix4(_,a),o.normal.toArray(f,w),f[w+3]=o.constant}l.value=f,l.needsUpdate=!0}return t.numPlanes=v,t.numIntersection=0,f}}var Zf=256,A_=3,R_=20,mp=256,gp=16,C_=3,P_=new D,I_=new qt,El=class i{constructor(t){this._renderer=t,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Sl(t,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(t,e=0,n=.1,r=100,s={}){let{size:o=256,position:a=P_}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);e>0&&(h.texture.mipmapsAutoUpdate=!1);let u=l.autoClear,d=l.autoClearColor,p=l.autoClearDepth,g=l.autoClearStencil,v=t.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(t.background=l.getClearColor(I_));let f=new Ir(n,r,h);return f.position.copy(a),f.update(l,t),l.autoClear=u,l.autoClearColor=d,l.autoClearDepth=p,l.autoClearStencil=g,t.background=v,e>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,e)),this._applyPMREM(c),c}fromEquirectangular(t,e=null){return this._fromTexture(t,e)}fromCubemap(t,e=null){return this._fromTexture(t,e)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(t,e){return e>0?1-Math.sqrt(1-t/e):0}_setSize(t){this._cubeSize=Math.max(Zf,js(t))}_fromTexture(t,e){t.mapping===ui||t.mapping===Ci?this._setSize(t.image.length===0?Zf:t.image[0].width||t.image[0].image.width):this._setSize(t.image.width/4);let n=e||this._allocateTarget();return this._cubeMapGenerator.fromTexture(t,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let t=this._cubeSize,e=wl(t,!1,!1),n=Math.log2(t)-A_;for(let r=0;r<=n;r++)e.texture.mipmaps.push({width:t>>r,height:t>>r});return e.texture.name="PMREM",e.texture.isPMREMTexture=!0,e}_getSourceTarget(t=!1){let e=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==e||t&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=wl(e,!0,t)),this._sourceTarget}_applyPMREM(t){this._ggxMaterial===null&&(this._ggxMaterial=L_(),this._integrationMaterial=N_());let e=this._cubeSize,n=t.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(e/gp);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-C_)s.roughness.value=a,this._cubeMapGenerator.render(t,o,this._integrationMaterial);else{let l=a>0?Math.log2(e)+.5*Math.log2(6/(mp*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(t,o,this._ggxMaterial)}}}_blur(t,e){this._blurMaterial===null&&(this._blurMaterial=D_());let n=this._blurMaterial,r=n.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(e,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(t,0,n),r.envMap.value=t.texture,this._cubeMapGenerator.render(s,0,n)}};function L_(){return Br("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${mp}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function N_(){return Br("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:gp}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function D_(){return Br("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${R_}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function U_(i){let t=new WeakMap,e=new WeakMap,n=null;function r(d,p=!1){return d==null?null:p?o(d):s(d)}function s(d){if(d&&d.isTexture){let p=d.mapping;if(p===Ws||p===Xs)if(t.has(d)){let g=t.get(d).texture;return a(g,d.mapping)}else{let g=d.image;if(g&&g.height>0){let v=new eo(g.height);return v.fromEquirectangularTexture(i,d),t.set(d,v),d.addEventListener("dispose",c),a(v.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let p=d.mapping,g=p===Ws||p===Xs,v=p===ui||p===Ci;if(g||v){let f=e.get(d),m=f!==void 0?f.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==m)return n===null&&(n=new El(i)),f=g?n.fromEquirectangular(d,f):n.fromCubemap(d,f),f.texture.pmremVersion=d.pmremVersion,e.set(d,f),f.texture;if(f!==void 0)return f.texture;{let _=d.image;return g&&_&&_.height>0||v&&_&&l(_)?(n===null&&(n=new El(i)),f=g?n.fromEquirectangular(d):n.fromCubemap(d),f.texture.pmremVersion=d.pmremVersion,e.set(d,f),d.addEventListener("dispose",h),f.texture):null}}}return d}function a(d,p){return p===Ws?d.mapping=ui:p===Xs&&(d.mapping=Ci),d}function l(d){let p=0,g=6;for(let v=0;v<g;v++)d[v]!==void 0&&p++;return p===g}function c(d){let p=d.target;p.removeEventListener("dispose",c);let g=t.get(p);g!==void 0&&(t.delete(p),g.dispose())}function h(d){let p=d.target;p.removeEventListener("dispose",h);let g=e.get(p);g!==void 0&&(e.delete(p),g.dispose())}function u(){t=new WeakMap,e=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:r,dispose:u}}function O_(i){let t={};function e(n){if(t[n]!==void 0)return t[n];let r=i.getExtension(n);return t[n]=r,r}return{has:function(n){return e(n)!==null},init:function(){e("EXT_color_buffer_float"),e("WEBGL_clip_cull_distance"),e("OES_texture_float_linear"),e("EXT_color_buffer_half_float"),e("WEBGL_multisampled_render_to_texture"),e("WEBGL_render_shared_exponent")},get:function(n){let r=e(n);return r===null&&Wn("WebGLRenderer: "+n+" extension not supported."),r}}}function F_(i,t,e,n){let r={},s=new WeakMap,o=new FinalizationRegistry(g=>delete r[g]);function a(g){l(g.target)}function l(g){g.index!==null&&t.remove(g.index);for(let f in g.attributes)t.remove(g.attributes[f]);g.removeEventListener("dispose",a),delete r[g.id],o.unregister(g);let v=s.get(g);v&&(t.remove(v),s.delete(g)),n.releaseStatesOfGeometry(g),g.isInstancedBufferGeometry===!0&&delete g._maxInstanceCount,e.memory.geometries--}function c(g,v){return r[v.id]!==void 0||(v.addEventListener("dispose",a),r[v.id]=new WeakRef(v),o.register(v,v.id,v),e.memory.geometries++),v}function h(g){let v=g.attributes;for(let f in v)t.update(v[f],i.ARRAY_BUFFER)}function u(g){let v=g.index,f=g.attributes.position,m=0;if(f===void 0)return;let _=v!==null?v.count:f.count-1,E=f.count>=65535?Cs:Rs,w=new E(Math.ceil(_/3)*6,1),T=w.array;if(v!==null){let x=v.array;m=v.version;for(let S=0,P=0;S<_;S+=3){let A=x[S+0],U=x[S+1],L=x[S+2];T[P++]=A,T[P++]=U,T[P++]=U,T[P++]=L,T[P++]=L,T[P++]=A}}else{m=f.version;for(let x=0,S=0;x<_;x+=3){let P=x+0,A=x+1,U=x+2;T[S++]=P,T[S++]=A,T[S++]=A,T[S++]=U,T[S++]=U,T[S++]=P}}w.version=m;let y=s.get(g);y&&t.remove(y),s.set(g,w)}function d(g){let v=s.get(g);if(v){let f=g.index;f!==null&&v.version<f.version&&u(g)}else u(g);return s.get(g)}function p(){for(let g in r){let v=r[g].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:d,dispose:p}}function B_(i,t,e){let n;function r(u){n=u}let s,o;function a(u){s=u.type,o=u.bytesPerElement}function l(u,d){i.drawElements(n,d,s,u*o),e.update(d,n,1)}function c(u,d,p){p!==0&&(i.drawElementsInstanced(n,d,s,u*o,p),e.update(d,n,p))}function h(u,d,p){if(p===0)return;t.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,s,u,0,p);let v=0;for(let f=0;f<p;f++)v+=d[f];e.update(v,n,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function k_(i){let t={geometries:0,textures:0},e={frame:0,calls:0,triangles:0,points:0,lines:0};function n(s,o,a){switch(e.calls++,o){case i.TRIANGLES:e.triangles+=a*(s/3);break;case i.LINES:e.lines+=a*(s/2);break;case i.LINE_STRIP:e.lines+=a*(s-1);break;case i.LINE_LOOP:e.lines+=a*s;break;case i.POINTS:e.points+=a*s;break;default:Nt("WebGLInfo: Unknown draw mode:",o);break}}function r(){e.calls=0,e.triangles=0,e.points=0,e.lines=0}return{memory:t,render:e,programs:null,autoReset:!0,reset:r,update:n}}function z_(i,t,e){let n=new WeakMap,r=new ae;function s(o,a,l){let c=o.morphTargetInfluences,h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,u=h!==void 0?h.length:0,d=n.get(a);if(d===void 0||d.count!==u){let P=function(){x.dispose(),n.delete(a),a.removeEventListener("dispose",P)};d!==void 0&&d.texture.dispose();let p=a.morphAttributes.position!==void 0,g=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,f=a.morphAttributes.position||[],m=a.morphAttributes.normal||[],_=a.morphAttributes.color||[],E=0;p===!0&&(E=1),g===!0&&(E=2),v===!0&&(E=3);let w=a.attributes.position.count*E,T=1;w>t.maxTextureSize&&(T=Math.ceil(w/t.maxTextureSize),w=t.maxTextureSize);let y=new Float32Array(w*T*4*u),x=new Es(y,w,T,u);x.type=Mn,x.needsUpdate=!0;let S=E*4;for(let A=0;A<u;A++){let U=f[A],L=m[A],N=_[A],F=w*T*4*A;for(let z=0;z<U.count;z++){let X=z*S;p===!0&&(r.fromBufferAttribute(U,z),y[F+X+0]=r.x,y[F+X+1]=r.y,y[F+X+2]=r.z,y[F+X+3]=0),g===!0&&(r.fromBufferAttribute(L,z),y[F+X+4]=r.x,y[F+X+5]=r.y,y[F+X+6]=r.z,y[F+X+7]=0),v===!0&&(r.fromBufferAttribute(N,z),y[F+X+8]=r.x,y[F+X+9]=r.y,y[F+X+10]=r.z,y[F+X+11]=N.itemSize===4?r.w:1)}}d={count:u,texture:x,size:new Et(w,T)},n.set(a,d),a.addEventListener("dispose",P)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,e);else{let p=0;for(let v=0;v<c.length;v++)p+=c[v];let g=a.morphTargetsRelative?1:1-p;l.getUniforms().setValue(i,"morphTargetBaseInfluence",g),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",d.texture,e),l.getUniforms().setValue(i,"morphTargetsTextureSize",d.size)}return{update:s}}function V_(i,t,e,n,r){let s=new WeakMap;function o(c){let h=r.render.frame,u=c.geometry,d=t.get(c,u);if(s.get(d)!==h&&(t.update(d),s.set(d,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==h&&(e.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&e.update(c.instanceColor,i.ARRAY_BUFFER),s.set(c,h))),c.isSkinnedMesh){let p=c.skeleton;s.get(p)!==h&&(p.update(),s.set(p,h))}return d}function a(){s=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),e.remove(h.instanceMatrix),h.instanceColor!==null&&e.remove(h.instanceColor)}return{update:o,dispose:a}}var G_={[bh]:"LINEAR_TONE_MAPPING",[Mh]:"REINHARD_TONE_MAPPING",[Sh]:"CINEON_TONE_MAPPING",[wh]:"ACES_FILMIC_TONE_MAPPING",[Th]:"AGX_TONE_MAPPING",[Ah]:"NEUTRAL_TONE_MAPPING",[Eh]:"CUSTOM_TONE_MAPPING"};function H_(i,t,e,n,r,s){let o=new cn(t,e,{type:i,depthBuffer:r,stencilBuffer:s,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new Te;h.setAttribute("position",new se([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new se([0,2,0,0,2,0],2));let u=new Sa({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),d=new Me(h,u),p=new Pr(-1,1,1,-1,0,1),g=null,v=null,f=!1,m,_=null,E=[],w=!1,T=performance.now();this.setSize=function(y,x){o.setSize(y,x),a!==null&&a.setSize(y,x),l!==null&&l.setSize(y,x);for(let S=0;S<E.length;S++){let P=E[S];P.setSize&&P.setSize(y,x)}},this.setEffects=function(y){E=y,w=E.length>0&&E[0].isRenderPass===!0;let x=o.width,S=o.height;E.length>0&&a===null&&(a=new cn(x,S,{type:Dn,depthBuffer:!1,stencilBuffer:!1}),l=new cn(x,S,{type:Dn,depthBuffer:!1,stencilBuffer:!1}));let P=r===!0&&E.some(A=>A.needsDepthTexture===!0);P!==(o.depthTexture!==null)&&(P===!0&&c===null&&(c=new hi(x,S),s===!0&&(c.format=Zn,c.type=Qi)),o.dispose(),o.depthTexture=P?c:null,o.resolveDepthBuffer=P,o.storeMultisampledDepthBuffer=P);for(let A=0;A<E.length;A++){let U=E[A];U.setSize&&U.setSize(x,S),P&&U.needsDepthTexture===!0&&U.setDepthTexture&&U.setDepthTexture(c)}},this.begin=function(y,x){if(f||y.toneMapping===$n&&E.length===0)return!1;if(_=x,x!==null){let S=x.width,P=x.height;(o.width!==S||o.height!==P)&&this.setSize(S,P)}return w===!1&&y.setRenderTarget(o),m=y.toneMapping,y.toneMapping=$n,!0},this.hasRenderPass=function(){return w},this.end=function(y){y.toneMapping=m,f=!0;let x=performance.now(),S=(x-T)/1e3;T=x;let P=o,A=a;for(let U=0;U<E.length;U++){let L=E[U];L.enabled!==!1&&(L.render(y,A,P,S),L.needsSwap!==!1&&(P=A,A=A===a?l:a))}if(g!==y.outputColorSpace||v!==y.toneMapping){g=y.outputColorSpace,v=y.toneMapping,u.defines={},$t.getTransfer(g)===ie&&(u.defines.SRGB_TRANSFER="");let U=G_[v];U&&(u.defines[U]=""),u.needsUpdate=!0}u.uniforms.tDiffuse.value=P.texture,y.setRenderTarget(_),y.render(d,p),_=null,f=!1},this.isCompositing=function(){return f},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),u.dispose()}}var xp=new Fe,vp=new hi(1,1),_p=new Ds(1),yp=new Es,bp=new ga,Mp=new Ls,Kf=[],Jf=[],jf=new Float32Array(16),Qf=new Float32Array(9),tp=new Float32Array(4);function kr(i,t,e){let n=i[0];if(n<=0||n>0)return i;let r=t*e,s=Kf[r];if(s===void 0&&(s=new Float32Array(r),Kf[r]=s),t!==0){n.toArray(s,0);for(let o=1,a=0;o!==t;++o)a+=e,i[o].toArray(s,a)}return s}function Ne(i,t){if(i.length!==t.length)return!1;for(let e=0,n=i.length;e<n;e++)if(i[e]!==t[e])return!1;return!0}function De(i,t){for(let e=0,n=t.length;e<n;e++)i[e]=t[e]}function Al(i,t){let e=Jf[t];e===void 0&&(e=new Int32Array(t),Jf[t]=e);for(let n=0;n!==t;++n)e[n]=i.allocateTextureUnit();return e}function W_(i,t){let e=this.cache;e[0]!==t&&(i.uniform1f(this.addr,t),e[0]=t)}function X_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2f(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Ne(e,t))return;i.uniform2fv(this.addr,t),De(e,t)}}function q_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3f(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else if(t.r!==void 0)(e[0]!==t.r||e[1]!==t.g||e[2]!==t.b)&&(i.uniform3f(this.addr,t.r,t.g,t.b),e[0]=t.r,e[1]=t.g,e[2]=t.b);else{if(Ne(e,t))return;i.uniform3fv(this.addr,t),De(e,t)}}function Y_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4f(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Ne(e,t))return;i.uniform4fv(this.addr,t),De(e,t)}}function $_(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Ne(e,t))return;i.uniformMatrix2fv(this.addr,!1,t),De(e,t)}else{if(Ne(e,n))return;tp.set(n),i.uniformMatrix2fv(this.addr,!1,tp),De(e,n)}}function Z_(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Ne(e,t))return;i.uniformMatrix3fv(this.addr,!1,t),De(e,t)}else{if(Ne(e,n))return;Qf.set(n),i.uniformMatrix3fv(this.addr,!1,Qf),De(e,n)}}function K_(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(Ne(e,t))return;i.uniformMatrix4fv(this.addr,!1,t),De(e,t)}else{if(Ne(e,n))return;jf.set(n),i.uniformMatrix4fv(this.addr,!1,jf),De(e,n)}}function J_(i,t){let e=this.cache;t=Number(t),e[0]!==t&&(i.uniform1i(this.addr,t),e[0]=t)}function j_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2i(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Ne(e,t))return;i.uniform2iv(this.addr,t),De(e,t)}}function Q_(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3i(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else{if(Ne(e,t))return;i.uniform3iv(this.addr,t),De(e,t)}}function ty(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4i(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Ne(e,t))return;i.uniform4iv(this.addr,t),De(e,t)}}function ey(i,t){let e=this.cache;e[0]!==t&&(i.uniform1ui(this.addr,t),e[0]=t)}function ny(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2ui(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(Ne(e,t))return;i.uniform2uiv(this.addr,t),De(e,t)}}function iy(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3ui(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else{if(Ne(e,t))return;i.uniform3uiv(this.addr,t),De(e,t)}}function ry(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4ui(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(Ne(e,t))return;i.uniform4uiv(this.addr,t),De(e,t)}}function Rl(i){return i.version===0&&(i.compareFunction=zh,i.needsUpdate=!0),i}function sy(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_2D_SHADOW?s=Rl(vp):s=xp,e.setTexture2D(t||s,r)}function oy(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),e.setTexture3D(t||bp,r)}function ay(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_CUBE_SHADOW?s=Rl(_p):s=Mp,e.setTextureCube(t||s,r)}function ly(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),e.setTexture2DArray(t||yp,r)}function cy(i){switch(i){case 5126:return W_;case 35664:return X_;case 35665:return q_;case 35666:return Y_;case 35674:return $_;case 35675:return Z_;case 35676:return K_;case 5124:case 35670:return J_;case 35667:case 35671:return j_;case 35668:case 35672:return Q_;case 35669:case 35673:return ty;case 5125:return ey;case 36294:return ny;case 36295:return iy;case 36296:return ry;case 35678:case 36198:case 36298:case 36306:case 35682:return sy;case 35679:case 36299:case 36307:return oy;case 35680:case 36300:case 36308:case 36293:return ay;case 36289:case 36303:case 36311:case 36292:return ly}}function hy(i,t){i.uniform1fv(this.addr,t)}function uy(i,t){let e=kr(t,this.size,2);i.uniform2fv(this.addr,e)}function dy(i,t){let e=kr(t,this.size,3);i.uniform3fv(this.addr,e)}function fy(i,t){let e=kr(t,this.size,4);i.uniform4fv(this.addr,e)}function py(i,t){let e=kr(t,this.size,4);i.uniformMatrix2fv(this.addr,!1,e)}function my(i,t){let e=kr(t,this.size,9);i.uniformMatrix3fv(this.addr,!1,e)}function gy(i,t){let e=kr(t,this.size,16);i.uniformMatrix4fv(this.addr,!1,e)}function xy(i,t){i.uniform1iv(this.addr,t)}function vy(i,t){i.uniform2iv(this.addr,t)}function _y(i,t){i.uniform3iv(this.addr,t)}function yy(i,t){i.uniform4iv(this.addr,t)}function by(i,t){i.uniform1uiv(this.addr,t)}function My(i,t){i.uniform2uiv(this.addr,t)}function Sy(i,t){i.uniform3uiv(this.addr,t)}function wy(i,t){i.uniform4uiv(this.addr,t)}function Ey(i,t,e){let n=this.cache,r=t.length,s=Al(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));let o;this.type===i.SAMPLER_2D_SHADOW?o=Rl(vp):o=xp;for(let a=0;a!==r;++a)e.setTexture2D(t[a]||o,s[a])}function Ty(i,t,e){let n=this.cache,r=t.length,s=Al(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));for(let o=0;o!==r;++o)e.setTexture3D(t[o]||bp,s[o])}function Ay(i,t,e){let n=this.cache,r=t.length,s=Al(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=Rl(_p):o=Mp;for(let a=0;a!==r;++a)e.setTextureCube(t[a]||o,s[a])}function Ry(i,t,e){let n=this.cache,r=t.length,s=Al(e,r);Ne(n,s)||(i.uniform1iv(this.addr,s),De(n,s));for(let o=0;o!==r;++o)e.setTexture2DArray(t[o]||yp,s[o])}function Cy(i){switch(i){case 5126:return hy;case 35664:return uy;case 35665:return dy;case 35666:return fy;case 35674:return py;case 35675:return my;case 35676:return gy;case 5124:case 35670:return xy;case 35667:case 35671:return vy;case 35668:case 35672:return _y;case 35669:case 35673:return yy;case 5125:return by;case 36294:return My;case 36295:return Sy;case 36296:return wy;case 35678:case 36198:case 36298:case 36306:case 35682:return Ey;case 35679:case 36299:case 36307:return Ty;case 35680:case 36300:case 36308:case 36293:return Ay;case 36289:case 36303:case 36311:case 36292:return Ry}}var jh=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.setValue=cy(e.type)}},Qh=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.size=e.size,this.setValue=Cy(e.type)}},tu=class{constructor(t){this.id=t,this.seq=[],this.map={}}setValue(t,e,n){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(t,e[a.id],n)}}},Zh=/(\w+)(\])?(\[|\.)?/g;function ep(i,t){i.seq.push(t),i.map[t.id]=t}function Py(i,t,e){let n=i.name,r=n.length;for(Zh.lastIndex=0;;){let s=Zh.exec(n),o=Zh.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){ep(e,c===void 0?new jh(a,i,t):new Qh(a,i,t));break}else{let u=e.map[a];u===void 0&&(u=new tu(a),ep(e,u)),e=u}}}var Fr=class{constructor(t,e){this.seq=[],this.map={};let n=t.getProgramParameter(e,t.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=t.getActiveUniform(e,o),l=t.getUniformLocation(e,a.name);Py(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===t.SAMPLER_2D_SHADOW||o.type===t.SAMPLER_CUBE_SHADOW||o.type===t.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(t,e,n,r){let s=this.map[e];s!==void 0&&s.setValue(t,n,r)}setOptional(t,e,n){let r=e[n];r!==void 0&&this.setValue(t,n,r)}static upload(t,e,n,r){for(let s=0,o=e.length;s!==o;++s){let a=e[s],l=n[a.id];l.needsUpdate!==!1&&a.setValue(t,l.value,r)}}static seqWithValue(t,e){let n=[];for(let r=0,s=t.length;r!==s;++r){let o=t[r];o.id in e&&n.push(o)}return n}};function np(i,t,e){let n=i.createShader(t);return i.shaderSource(n,e),i.compileShader(n),n}var Iy=37297,Ly=0;function Ny(i,t){let e=i.split(`
`),n=[],r=Math.max(t-6,0),s=Math.min(t+6,e.length);for(let o=r;o<s;o++){let a=o+1;n.push(`${a===t?">":" "} ${a}: ${e[o]}`)}return n.join(`
`)}var ip=new Bt;function Dy(i){$t._getMatrix(ip,$t.workingColorSpace,i);let t=`mat3( ${ip.elements.map(e=>e.toFixed(4))} )`;switch($t.getTransfer(i)){case Ms:return[t,"LinearTransferOETF"];case ie:return[t,"sRGBTransferOETF"];default:return Lt("WebGLProgram: Unsupported color space: ",i),[t,"LinearTransferOETF"]}}function rp(i,t,e){let n=i.getShaderParameter(t,i.COMPILE_STATUS),s=(i.getShaderInfoLog(t)||"").trim();if(n&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return e.toUpperCase()+`

`+s+`

`+Ny(i.getShaderSource(t),a)}else return s}function Uy(i,t){let e=Dy(t);return[`vec4 ${i}( vec4 value ) {`,`	return ${e[1]}( vec4( ${e[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var Oy={[bh]:"Linear",[Mh]:"Reinhard",[Sh]:"Cineon",[wh]:"ACESFilmic",[Th]:"AgX",[Ah]:"Neutral",[Eh]:"Custom"};function Fy(i,t){let e=Oy[t];return e===void 0?(Lt("WebGLProgram: Unsupported toneMapping:",t),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+e+"ToneMapping( color ); }"}var Ml=new D;function By(){$t.getLuminanceCoefficients(Ml);let i=Ml.x.toFixed(4),t=Ml.y.toFixed(4),e=Ml.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${t}, ${e} );`,"	return dot( weights, rgb );","}"].join(`
`)}function ky(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(to).join(`
`)}function zy(i){let t=[];for(let e in i){let n=i[e];n!==!1&&t.push("#define "+e+" "+n)}return t.join(`
`)}function Vy(i,t){let e={},n=i.getProgramParameter(t,i.ACTIVE_ATTRIBUTES);for(let r=0;r<n;r++){let s=i.getActiveAttrib(t,r),o=s.name,a=1;s.type===i.FLOAT_MAT2&&(a=2),s.type===i.FLOAT_MAT3&&(a=3),s.type===i.FLOAT_MAT4&&(a=4),e[o]={type:s.type,location:i.getAttribLocation(t,o),locationSize:a}}return e}function to(i){return i!==""}function sp(i,t){let e=t.numSpotLightShadows+t.numSpotLightMaps-t.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,t.numSunLights).replace(/NUM_DIR_LIGHTS/g,t.numDirLights).replace(/NUM_SPOT_LIGHTS/g,t.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,t.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,e).replace(/NUM_RECT_AREA_LIGHTS/g,t.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,t.numPointLights).replace(/NUM_HEMI_LIGHTS/g,t.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,t.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,t.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,t.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,t.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,t.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,t.numLightProbeGrids)}function op(i,t){return i.replace(/NUM_CLIPPING_PLANES/g,t.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,t.numClippingPlanes-t.numClipIntersection)}var Gy=/^[ \t]*#include +<([\w\d./]+)>/gm;function eu(i){return i.replace(Gy,Hy)}function Hy(i,t){let e=Ht[t];if(e===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+t+">");return eu(e)}var Wy=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function ap(i){return i.replace(Wy,Xy)}function Xy(i,t,e,n){let r="";for(let s=parseInt(t);s<parseInt(e);s++)r+=n.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function lp(i){let t=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?t+=`
#define HIGH_PRECISION`:i.precision==="mediump"?t+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(t+=`
#define LOW_PRECISION`),t}var qy={[Hs]:"SHADOWMAP_TYPE_PCF",[Nr]:"SHADOWMAP_TYPE_VSM"};function Yy(i){return qy[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var $y={[Ci]:"ENVMAP_MODE_REFRACTION"};function Zy(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":$y[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var Ky={[yh]:"ENVMAP_BLENDING_MULTIPLY",[Ef]:"ENVMAP_BLENDING_MIX",[Tf]:"ENVMAP_BLENDING_ADD"};function Jy(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":Ky[i.combine]||"ENVMAP_BLENDING_NONE"}function jy(i,t,e,n){let r=i.getContext(),s=e.defines,o=e.vertexShader,a=e.fragmentShader,l=Yy(e),c=e.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=Zy(e),u=Jy(e),d=ky(e),p=zy(s),g=r.createProgram(),v,f,m=e.glslVersion?"#version "+e.glslVersion+`
`:"";e.isRawShaderMaterial?(v=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,p].filter(to).join(`
`),v.length>0&&(v+=`
`),f=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,p].filter(to).join(`
`),f.length>0&&(f+=`
`)):(v=[lp(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,p,e.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",e.batching?"#define USE_BATCHING":"",e.batchingColor?"#define USE_BATCHING_COLOR":"",e.instancing?"#define USE_INSTANCING":"",e.instancingColor?"#define USE_INSTANCING_COLOR":"",e.instancingMorph?"#define USE_INSTANCING_MORPH":"",e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.map?"#define USE_MAP":"",e.envMap?"#define USE_ENVMAP":"",e.envMap?"#define "+h:"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.displacementMap?"#define USE_DISPLACEMENTMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoatMap?"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",e.mapUv?"#define MAP_UV "+e.mapUv:"",e.alphaMapUv?"#define ALPHAMAP_UV "+e.alphaMapUv:"",e.lightMapUv?"#define LIGHTMAP_UV "+e.lightMapUv:"",e.aoMapUv?"#define AOMAP_UV "+e.aoMapUv:"",e.emissiveMapUv?"#define EMISSIVEMAP_UV "+e.emissiveMapUv:"",e.bumpMapUv?"#define BUMPMAP_UV "+e.bumpMapUv:"",e.normalMapUv?"#define NORMALMAP_UV "+e.normalMapUv:"",e.displacementMapUv?"#define DISPLACEMENTMAP_UV "+e.displacementMapUv:"",e.metalnessMapUv?"#define METALNESSMAP_UV "+e.metalnessMapUv:"",e.roughnessMapUv?"#define ROUGHNESSMAP_UV "+e.roughnessMapUv:"",e.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+e.anisotropyMapUv:"",e.clearcoatMapUv?"#define CLEARCOATMAP_UV "+e.clearcoatMapUv:"",e.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+e.clearcoatNormalMapUv:"",e.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+e.clearcoatRoughnessMapUv:"",e.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+e.diffuseRoughnessMapUv:"",e.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+e.iridescenceMapUv:"",e.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+e.iridescenceThicknessMapUv:"",e.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+e.sheenColorMapUv:"",e.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+e.sheenRoughnessMapUv:"",e.specularMapUv?"#define SPECULARMAP_UV "+e.specularMapUv:"",e.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+e.specularColorMapUv:"",e.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+e.specularIntensityMapUv:"",e.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+e.transmissionMapUv:"",e.thicknessMapUv?"#define THICKNESSMAP_UV "+e.thicknessMapUv:"",e.vertexTangents&&e.flatShading===!1?"#define USE_TANGENT":"",e.vertexNormals?"#define HAS_NORMAL":"",e.vertexColors?"#define USE_COLOR":"",e.vertexAlphas?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.flatShading?"#define FLAT_SHADED":"",e.skinning?"#define USE_SKINNING":"",e.morphTargets?"#define USE_MORPHTARGETS":"",e.morphNormals&&e.flatShading===!1?"#define USE_MORPHNORMALS":"",e.morphColors?"#define USE_MORPHCOLORS":"",e.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+e.morphTextureStride:"",e.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+e.morphTargetsCount:"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+l:"",e.sizeAttenuation?"#define USE_SIZEATTENUATION":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(to).join(`
`),f=[lp(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,p,e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",e.map?"#define USE_MAP":"",e.matcap?"#define USE_MATCAP":"",e.envMap?"#define USE_ENVMAP":"",e.envMap?"#define "+c:"",e.envMap?"#define "+h:"",e.envMap?"#define "+u:"",e.envMapPMREM?"#define ENVMAP_MAX_LOD "+e.envMapMaxLod+".0":"",e.envMapPMREM?"#define ENVMAP_SIZE "+e.envMapSize+".0":"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoat?"#define USE_CLEARCOAT":"",e.clearcoatMap?"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.dispersion?"#define USE_DISPERSION":"",e.retroreflection?"#define USE_RETROREFLECTION":"",e.iridescence?"#define USE_IRIDESCENCE":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaTest?"#define USE_ALPHATEST":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.sheen?"#define USE_SHEEN":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.vertexTangents&&e.flatShading===!1?"#define USE_TANGENT":"",e.vertexColors||e.instancingColor?"#define USE_COLOR":"",e.vertexAlphas||e.batchingColor?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.gradientMap?"#define USE_GRADIENTMAP":"",e.flatShading?"#define FLAT_SHADED":"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+l:"",e.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",e.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",e.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",e.toneMapping!==$n?"#define TONE_MAPPING":"",e.toneMapping!==$n?Ht.tonemapping_pars_fragment:"",e.toneMapping!==$n?Fy("toneMapping",e.toneMapping):"",e.dithering?"#define DITHERING":"",e.opaque?"#define OPAQUE":"",Ht.colorspace_pars_fragment,Uy("linearToOutputTexel",e.outputColorSpace),By(),e.useDepthPacking?"#define DEPTH_PACKING "+e.depthPacking:"",`
`].filter(to).join(`
`)),o=eu(o),o=sp(o,e),o=op(o,e),a=eu(a),a=sp(a,e),a=op(a,e),o=ap(o),a=ap(a),e.isRawShaderMaterial!==!0&&(m=`#version 300 es
`,v=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,f=["#define varying in",e.glslVersion===Vh?"":"layout(location = 0) out highp vec4 pc_fragColor;",e.glslVersion===Vh?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+f);let _=m+v+o,E=m+f+a,w=np(r,r.VERTEX_SHADER,_),T=np(r,r.FRAGMENT_SHADER,E);r.attachShader(g,w),r.attachShader(g,T),e.index0AttributeName!==void 0?r.bindAttribLocation(g,0,e.index0AttributeName):e.hasPositionAttribute===!0&&r.bindAttribLocation(g,0,"position"),r.linkProgram(g);function y(A){if(i.debug.checkShaderErrors){let U=r.getProgramInfoLog(g)||"",L=r.getShaderInfoLog(w)||"",N=r.getShaderInfoLog(T)||"",F=U.trim(),z=L.trim(),X=N.trim(),k=!0,$=!0;if(r.getProgramParameter(g,r.LINK_STATUS)===!1)if(k=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(r,g,w,T);else{let W=rp(r,w,"vertex"),J=rp(r,T,"fragment");Nt("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(g,r.VALIDATE_STATUS)+`

Material Name: `+A.name+`
Material Type: `+A.type+`

Program Info Log: `+F+`
`+W+`
`+J)}else F!==""?Lt("WebGLProgram: Program Info Log:",F):(z===""||X==="")&&($=!1);$&&(A.diagnostics={runnable:k,programLog:F,vertexShader:{log:z,prefix:v},fragmentShader:{log:X,prefix:f}})}r.deleteShader(w),r.deleteShader(T),x=new Fr(r,g),S=Vy(r,g)}let x;this.getUniforms=function(){return x===void 0&&y(this),x};let S;this.getAttributes=function(){return S===void 0&&y(this),S};let P=e.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return P===!1&&(P=r.getProgramParameter(g,Iy)),P},this.destroy=function(){n.releaseStatesOfProgram(this),r.deleteProgram(g),this.program=void 0},this.type=e.shaderType,this.name=e.shaderName,this.id=Ly++,this.cacheKey=t,this.usedTimes=1,this.program=g,this.vertexShader=w,this.fragmentShader=T,this}var Qy=0,nu=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(t,e,n){let r=this._getShaderCacheForMaterial(t);return r.has(e)===!1&&(r.add(e),e.usedTimes++),r.has(n)===!1&&(r.add(n),n.usedTimes++),this}remove(t){let e=this.materialCache.get(t);for(let n of e)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(t),this}getVertexShaderStage(t){return this._getShaderStage(t.vertexShader)}getFragmentShaderStage(t){return this._getShaderStage(t.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(t){let e=this.materialCache,n=e.get(t);return n===void 0&&(n=new Set,e.set(t,n)),n}_getShaderStage(t){let e=this.shaderCache,n=e.get(t);return n===void 0&&(n=new iu(t),e.set(t,n)),n}},iu=class{constructor(t){this.id=Qy++,this.code=t,this.usedTimes=0}};function tb(i){return i===Pi||i===Ks||i===Js}function eb(i,t,e,n,r,s){let o=new Er,a=new nu,l=new Set,c=[],h=new Map,u=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function p(x){return l.add(x),x===0?"uv":`uv${x}`}function g(x,S,P,A,U,L){let N=A.fog,F=U.geometry,z=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?A.environment:null,X=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,k=t.get(x.envMap||z,X),$=d[x.type],W=n.precision;x.precision!==null&&(W=n.getMaxPrecision(x.precision),W!==x.precision&&Lt("WebGLProgram.getParameters:",x.precision,"not supported, using",W,"instead."));let J=F.morphAttributes.position||F.morphAttributes.normal||F.morphAttributes.color,st=J!==void 0?J.length:0,xt=0;F.morphAttributes.position!==void 0&&(xt=1),F.morphAttributes.normal!==void 0&&(xt=2),F.morphAttributes.color!==void 0&&(xt=3);let It,Y,it,vt;if($){let mt=Jn[$];It=mt.vertexShader,Y=mt.fragmentShader}else{It=x.vertexShader,Y=x.fragmentShader;let mt=a.getVertexShaderStage(x),Gt=a.getFragmentShaderStage(x);a.update(x,mt,Gt),it=mt.id,vt=Gt.id}let Tt=i.getRenderTarget(),lt=i.state.buffers.depth.getReversed(),Ot=U.isInstancedMesh===!0,he=U.isBatchedMesh===!0,Rt=!!x.map,Zt=!!x.matcap,re=!!k,Vt=re&&k.isPMREMTexture===!0,ye=!!x.aoMap,xe=!!x.lightMap,pn=!!x.bumpMap&&x.wireframe===!1,pe=!!x.normalMap,Sn=!!x.displacementMap,Be=!!x.emissiveMap,sn=!!x.metalnessMap,mn=!!x.roughnessMap,gn=x.anisotropy>0,B=x.clearcoat>0,xn=x.diffuseRoughness>0,me=x.dispersion>0,ge=x.retroreflectivity>0,ct=x.iridescence>0,Re=x.sheen>0,Dt=x.transmission>0,kt=gn&&!!x.anisotropyMap,R=B&&!!x.clearcoatMap,b=B&&!!x.clearcoatNormalMap,V=B&&!!x.clearcoatRoughnessMap,tt=xn&&!!x.diffuseRoughnessMap,Q=ct&&!!x.iridescenceMap,ot=ct&&!!x.iridescenceThicknessMap,ht=Re&&!!x.sheenColorMap,K=Re&&!!x.sheenRoughnessMap,j=!!x.specularMap,at=!!x.specularColorMap,yt=!!x.specularIntensityMap,I=Dt&&!!x.transmissionMap,Z=Dt&&!!x.thicknessMap,et=!!x.gradientMap,rt=!!x.alphaMap,ft=x.alphaTest>0,pt=!!x.alphaHash,Ut=!!x.extensions,nt=$n;x.toneMapped&&(Tt===null||Tt.isXRRenderTarget===!0)&&(nt=i.toneMapping);let zt=Vt?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,wt={shaderID:$,shaderType:x.type,shaderName:x.name,vertexShader:It,fragmentShader:Y,defines:x.defines,customVertexShaderID:it,customFragmentShaderID:vt,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:W,batching:he,batchingColor:he&&U._colorsTexture!==null,instancing:Ot,instancingColor:Ot&&U.instanceColor!==null,instancingMorph:Ot&&U.morphTexture!==null,outputColorSpace:Tt===null?i.outputColorSpace:Tt.isXRRenderTarget===!0?Tt.texture.colorSpace:$t.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:Rt,matcap:Zt,envMap:re,envMapMode:re&&k.mapping,envMapPMREM:Vt,envMapMaxLod:Vt?zt.length-1:null,envMapSize:Vt?zt[0].width:null,aoMap:ye,lightMap:xe,bumpMap:pn,normalMap:pe,displacementMap:Sn,emissiveMap:Be,normalMapObjectSpace:pe&&x.normalMapType===Rf,normalMapTangentSpace:pe&&x.normalMapType===Fh,packedNormalMap:pe&&x.normalMapType===Fh&&tb(x.normalMap.format),metalnessMap:sn,roughnessMap:mn,anisotropy:gn,anisotropyMap:kt,clearcoat:B,clearcoatMap:R,clearcoatNormalMap:b,clearcoatRoughnessMap:V,diffuseRoughness:xn,diffuseRoughnessMap:tt,dispersion:me,retroreflection:ge,iridescence:ct,iridescenceMap:Q,iridescenceThicknessMap:ot,sheen:Re,sheenColorMap:ht,sheenRoughnessMap:K,specularMap:j,specularColorMap:at,specularIntensityMap:yt,transmission:Dt,transmissionMap:I,thicknessMap:Z,gradientMap:et,opaque:x.transparent===!1&&x.blending===Dr&&x.alphaToCoverage===!1,alphaMap:rt,alphaTest:ft,alphaHash:pt,combine:x.combine,mapUv:Rt&&p(x.map.channel),aoMapUv:ye&&p(x.aoMap.channel),lightMapUv:xe&&p(x.lightMap.channel),bumpMapUv:pn&&p(x.bumpMap.channel),normalMapUv:pe&&p(x.normalMap.channel),displacementMapUv:Sn&&p(x.displacementMap.channel),emissiveMapUv:Be&&p(x.emissiveMap.channel),metalnessMapUv:sn&&p(x.metalnessMap.channel),roughnessMapUv:mn&&p(x.roughnessMap.channel),anisotropyMapUv:kt&&p(x.anisotropyMap.channel),clearcoatMapUv:R&&p(x.clearcoatMap.channel),clearcoatNormalMapUv:b&&p(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:V&&p(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:tt&&p(x.diffuseRoughnessMap.channel),iridescenceMapUv:Q&&p(x.iridescenceMap.channel),iridescenceThicknessMapUv:ot&&p(x.iridescenceThicknessMap.channel),sheenColorMapUv:ht&&p(x.sheenColorMap.channel),sheenRoughnessMapUv:K&&p(x.sheenRoughnessMap.channel),specularMapUv:j&&p(x.specularMap.channel),specularColorMapUv:at&&p(x.specularColorMap.channel),specularIntensityMapUv:yt&&p(x.specularIntensityMap.channel),transmissionMapUv:I&&p(x.transmissionMap.channel),thicknessMapUv:Z&&p(x.thicknessMap.channel),alphaMapUv:rt&&p(x.alphaMap.channel),vertexTangents:!!F.attributes.tangent&&(pe||gn),vertexNormals:!!F.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!F.attributes.color&&F.attributes.color.itemSize===4,pointsUvs:U.isPoints===!0&&!!F.attributes.uv&&(Rt||rt),fog:!!N,useFog:x.fog===!0,fogExp2:!!N&&N.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||F.attributes.normal===void 0&&pe===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:u,reversedDepthBuffer:lt,skinning:U.isSkinnedMesh===!0,hasPositionAttribute:F.attributes.position!==void 0,morphTargets:F.morphAttributes.position!==void 0,morphNormals:F.morphAttributes.normal!==void 0,morphColors:F.morphAttributes.color!==void 0,morphTargetsCount:st,morphTextureStride:xt,numSunLights:S.sun.length,numDirLights:S.directional.length,numPointLights:S.point.length,numSpotLights:S.spot.length,numSpotLightMaps:S.spotLightMap.length,numRectAreaLights:S.rectArea.length,numHemiLights:S.hemi.length,numSunLightShadows:S.sunShadowMap.length,numDirLightShadows:S.directionalShadowMap.length,numPointLightShadows:S.pointShadowMap.length,numSpotLightShadows:S.spotShadowMap.length,numSpotLightShadowsWithMaps:S.numSpotLightShadowsWithMaps,numLightProbeGrids:L.filter(mt=>mt.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:x.dithering,shadowMapEnabled:i.shadowMap.enabled&&P.length>0,shadowMapType:i.shadowMap.type,toneMapping:nt,decodeVideoTexture:Rt&&x.map.isVideoTexture===!0&&$t.getTransfer(x.map.colorSpace)===ie,decodeVideoTextureEmissive:Be&&x.emissiveMap.isVideoTexture===!0&&$t.getTransfer(x.emissiveMap.colorSpace)===ie,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===Yn,flipSided:x.side===je,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Ut&&x.extensions.clipCullDistance===!0&&e.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Ut&&x.extensions.multiDraw===!0||he)&&e.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:e.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return wt.vertexUv1s=l.has(1),wt.vertexUv2s=l.has(2),wt.vertexUv3s=l.has(3),l.clear(),wt}function v(x){let S=[];if(x.shaderID?S.push(x.shaderID):(S.push(x.customVertexShaderID),S.push(x.customFragmentShaderID)),x.defines!==void 0)for(let P in x.defines)S.push(P),S.push(x.defines[P]);return x.isRawShaderMaterial===!1&&(f(S,x),m(S,x)),S.push(x.customProgramCacheKey),S.join()}function f(x,S){x.push(S.precision),x.push(S.outputColorSpace),x.push(S.envMapMode),x.push(S.envMapPMREM),x.push(S.envMapMaxLod),x.push(S.envMapSize),x.push(S.mapUv),x.push(S.alphaMapUv),x.push(S.lightMapUv),x.push(S.aoMapUv),x.push(S.bumpMapUv),x.push(S.normalMapUv),x.push(S.displacementMapUv),x.push(S.emissiveMapUv),x.push(S.metalnessMapUv),x.push(S.roughnessMapUv),x.push(S.anisotropyMapUv),x.push(S.clearcoatMapUv),x.push(S.clearcoatNormalMapUv),x.push(S.clearcoatRoughnessMapUv),x.push(S.diffuseRoughnessMapUv),x.push(S.iridescenceMapUv),x.push(S.iridescenceThicknessMapUv),x.push(S.sheenColorMapUv),x.push(S.sheenRoughnessMapUv),x.push(S.specularMapUv),x.push(S.specularColorMapUv),x.push(S.specularIntensityMapUv),x.push(S.transmissionMapUv),x.push(S.thicknessMapUv),x.push(S.combine),x.push(S.fogExp2),x.push(S.sizeAttenuation),x.push(S.morphTargetsCount),x.push(S.numSunLights),x.push(S.numDirLights),x.push(S.numPointLights),x.push(S.numSpotLights),x.push(S.numSpotLightMaps),x.push(S.numHemiLights),x.push(S.numRectAreaLights),x.push(S.numSunLightShadows),x.push(S.numDirLightShadows),x.push(S.numPointLightShadows),x.push(S.numSpotLightShadows),x.push(S.numSpotLightShadowsWithMaps),x.push(S.numLightProbeGrids),x.push(S.shadowMapType),x.push(S.toneMapping),x.push(S.numClippingPlanes),x.push(S.numClipIntersection),x.push(S.depthPacking)}function m(x,S){o.disableAll(),S.instancing&&o.enable(0),S.instancingColor&&o.enable(1),S.instancingMorph&&o.enable(2),S.matcap&&o.enable(3),S.envMap&&o.enable(4),S.normalMapObjectSpace&&o.enable(5),S.normalMapTangentSpace&&o.enable(6),S.clearcoat&&o.enable(7),S.iridescence&&o.enable(8),S.alphaTest&&o.enable(9),S.vertexColors&&o.enable(10),S.vertexAlphas&&o.enable(11),S.vertexUv1s&&o.enable(12),S.vertexUv2s&&o.enable(13),S.vertexUv3s&&o.enable(14),S.vertexTangents&&o.enable(15),S.anisotropy&&o.enable(16),S.alphaHash&&o.enable(17),S.batching&&o.enable(18),S.dispersion&&o.enable(19),S.retroreflection&&o.enable(24),S.diffuseRoughness&&o.enable(25),S.batchingColor&&o.enable(20),S.gradientMap&&o.enable(21),S.packedNormalMap&&o.enable(22),S.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),S.fog&&o.enable(0),S.useFog&&o.enable(1),S.flatShading&&o.enable(2),S.logarithmicDepthBuffer&&o.enable(3),S.reversedDepthBuffer&&o.enable(4),S.skinning&&o.enable(5),S.morphTargets&&o.enable(6),S.morphNormals&&o.enable(7),S.morphColors&&o.enable(8),S.premultipliedAlpha&&o.enable(9),S.shadowMapEnabled&&o.enable(10),S.doubleSided&&o.enable(11),S.flipSided&&o.enable(12),S.useDepthPacking&&o.enable(13),S.dithering&&o.enable(14),S.transmission&&o.enable(15),S.sheen&&o.enable(16),S.opaque&&o.enable(17),S.pointsUvs&&o.enable(18),S.decodeVideoTexture&&o.enable(19),S.decodeVideoTextureEmissive&&o.enable(20),S.alphaToCoverage&&o.enable(21),S.numLightProbeGrids>0&&o.enable(22),S.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function _(x){let S=d[x.type],P;if(S){let A=Jn[S];P=Hf.clone(A.uniforms)}else P=x.uniforms;return P}function E(x,S){let P=h.get(S);return P!==void 0?++P.usedTimes:(P=new jy(i,S,x,r),c.push(P),h.set(S,P)),P}function w(x){if(--x.usedTimes===0){let S=c.indexOf(x);c[S]=c[c.length-1],c.pop(),h.delete(x.cacheKey),x.destroy()}}function T(x){a.remove(x)}function y(){a.dispose()}return{getParameters:g,getProgramCacheKey:v,getUniforms:_,acquireProgram:E,releaseProgram:w,releaseShaderCache:T,programs:c,dispose:y}}function nb(){let i=new WeakMap;function t(o){return i.has(o)}function e(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function r(o,a,l){i.get(o)[a]=l}function s(){i=new WeakMap}return{has:t,get:e,remove:n,update:r,dispose:s}}function ib(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.material.id!==t.material.id?i.material.id-t.material.id:i.materialVariant!==t.materialVariant?i.materialVariant-t.materialVariant:i.z!==t.z?i.z-t.z:i.id-t.id}function cp(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.z!==t.z?t.z-i.z:i.id-t.id}function hp(){let i=[],t=0,e=[],n=[],r=[];function s(){t=0,e.length=0,n.length=0,r.length=0}function o(d){let p=0;return d.isInstancedMesh&&(p+=2),d.isSkinnedMesh&&(p+=1),p}function a(d,p,g,v,f,m){let _=i[t];return _===void 0?(_={id:d.id,object:d,geometry:p,material:g,materialVariant:o(d),groupOrder:v,renderOrder:d.renderOrder,z:f,group:m},i[t]=_):(_.id=d.id,_.object=d,_.geometry=p,_.material=g,_.materialVariant=o(d),_.groupOrder=v,_.renderOrder=d.renderOrder,_.z=f,_.group=m),t++,_}function l(d,p,g,v,f,m,_){_.reversedDepth===!0&&(f=-f);let E=a(d,p,g,v,f,m);g.transmission>0?n.push(E):g.transparent===!0?r.push(E):e.push(E)}function c(d,p,g,v,f,m){let _=a(d,p,g,v,f,m);g.transmission>0?n.unshift(_):g.transparent===!0?r.unshift(_):e.unshift(_)}function h(d,p){e.length>1&&e.sort(d||ib),n.length>1&&n.sort(p||cp),r.length>1&&r.sort(p||cp)}function u(){for(let d=t,p=i.length;d<p;d++){let g=i[d];if(g.id===null)break;g.id=null,g.object=null,g.geometry=null,g.material=null,g.group=null}}return{opaque:e,transmissive:n,transparent:r,init:s,push:l,unshift:c,finish:u,sort:h}}function rb(){let i=new WeakMap;function t(n,r){let s=i.get(n),o;return s===void 0?(o=new hp,i.set(n,[o])):r>=s.length?(o=new hp,s.push(o)):o=s[r],o}function e(){i=new WeakMap}return{get:t,dispose:e}}function sb(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={direction:new D,color:new qt};break;case"SpotLight":e={position:new D,direction:new D,color:new qt,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":e={position:new D,color:new qt,distance:0,decay:0};break;case"HemisphereLight":e={direction:new D,skyColor:new qt,groundColor:new qt};break;case"RectAreaLight":e={color:new qt,position:new D,halfWidth:new D,halfHeight:new D};break}return i[t.id]=e,e}}}function ob(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Et};break;case"SpotLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Et};break;case"PointLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Et,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[t.id]=e,e}}}var ab=0;function lb(i,t){return(t.castShadow?2:0)-(i.castShadow?2:0)+(t.map?1:0)-(i.map?1:0)}function cb(i){let t=new sb,e=ob(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new D,s=new Kt,o=new Kt;function a(c){let h=0,u=0,d=0,p=0,g=0,v=0,f=0,m=0,_=0,E=0,w=0,T=0,y=0,x=0,S=0,P=0;c.sort(lb);for(let U=0,L=c.length;U<L;U++){let N=c[U],F=N.color,z=N.intensity,X=N.distance,k=null;if(N.shadow&&N.shadow.map&&(N.shadow.map.texture.format===Pi?k=N.shadow.map.texture:k=N.shadow.map.depthTexture||N.shadow.map.texture),N.isAmbientLight)h+=F.r*z,u+=F.g*z,d+=F.b*z;else if(N.isSunLight){let $=t.get(N);if($.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let W=N.shadow,J=e.get(N);J.shadowIntensity=W.intensity,J.shadowBias=W.bias,J.shadowNormalBias=W.normalBias,J.shadowRadius=W.radius,J.shadowMapSize.copy(W.mapSize).multiply(W.getFrameExtents()),n.sunShadow[g]=J,n.sunShadowMap[g]=k;let st=W.getViewportCount();for(let xt=0;xt<st;xt++)n.sunShadowMatrix[v+xt]=W.getMatrix(xt),n.sunShadowCascade[v+xt]=W._cascadeData[xt];v+=st,g++}n.sun[p]=$,p++}else if(N.isDirectionalLight){let $=t.get(N);if($.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let W=N.shadow,J=e.get(N);J.shadowIntensity=W.intensity,J.shadowBias=W.bias,J.shadowNormalBias=W.normalBias,J.shadowRadius=W.radius,J.shadowMapSize=W.mapSize,n.directionalShadow[f]=J,n.directionalShadowMap[f]=k,n.directionalShadowMatrix[f]=N.shadow.matrix,T++}n.directional[f]=$,f++}else if(N.isSpotLight){let $=t.get(N);$.position.setFromMatrixPosition(N.matrixWorld),$.color.copy(F).multiplyScalar(z),$.distance=X,$.coneCos=Math.cos(N.angle),$.penumbraCos=Math.cos(N.angle*(1-N.penumbra)),$.decay=N.decay,n.spot[_]=$;let W=N.shadow;if(N.map&&(n.spotLightMap[S]=N.map,S++,W.updateMatrices(N),N.castShadow&&P++),n.spotLightMatrix[_]=W.matrix,N.castShadow){let J=e.get(N);J.shadowIntensity=W.intensity,J.shadowBias=W.bias,J.shadowNormalBias=W.normalBias,J.shadowRadius=W.radius,J.shadowMapSize=W.mapSize,n.spotShadow[_]=J,n.spotShadowMap[_]=k,x++}_++}else if(N.isRectAreaLight){let $=t.get(N);$.color.copy(F).multiplyScalar(z),$.halfWidth.set(N.width*.5,0,0),$.halfHeight.set(0,N.height*.5,0),n.rectArea[E]=$,E++}else if(N.isPointLight){let $=t.get(N);if($.color.copy(N.color).multiplyScalar(N.intensity),$.distance=N.distance,$.decay=N.decay,N.castShadow){let W=N.shadow,J=e.get(N);J.shadowIntensity=W.intensity,J.shadowBias=W.bias,J.shadowNormalBias=W.normalBias,J.shadowRadius=W.radius,J.shadowMapSize=W.mapSize,J.shadowCameraNear=W.camera.near,J.shadowCameraFar=W.camera.far,n.pointShadow[m]=J,n.pointShadowMap[m]=k,n.pointShadowMatrix[m]=N.shadow.matrix,y++}n.point[m]=$,m++}else if(N.isHemisphereLight){let $=t.get(N);$.skyColor.copy(N.color).multiplyScalar(z),$.groundColor.copy(N.groundColor).multiplyScalar(z),n.hemi[w]=$,w++}}E>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=gt.LTC_FLOAT_1,n.rectAreaLTC2=gt.LTC_FLOAT_2):(n.rectAreaLTC1=gt.LTC_HALF_1,n.rectAreaLTC2=gt.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=u,n.ambient[2]=d;let A=n.hash;(A.sunLength!==p||A.directionalLength!==f||A.pointLength!==m||A.spotLength!==_||A.rectAreaLength!==E||A.hemiLength!==w||A.numSunShadows!==g||A.numDirectionalShadows!==T||A.numPointShadows!==y||A.numSpotShadows!==x||A.numSpotMaps!==S)&&(n.sun.length=p,n.directional.length=f,n.spot.length=_,n.rectArea.length=E,n.point.length=m,n.hemi.length=w,n.sunShadow.length=g,n.sunShadowMap.length=g,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.length=T,n.directionalShadowMap.length=T,n.directionalShadowMatrix.length=T,n.pointShadow.length=y,n.pointShadowMap.length=y,n.pointShadowMatrix.length=y,n.spotShadow.length=x,n.spotShadowMap.length=x,n.spotLightMatrix.length=x+S-P,n.spotLightMap.length=S,n.numSpotLightShadowsWithMaps=P,A.sunLength=p,A.directionalLength=f,A.pointLength=m,A.spotLength=_,A.rectAreaLength=E,A.hemiLength=w,A.numSunShadows=g,A.numDirectionalShadows=T,A.numPointShadows=y,A.numSpotShadows=x,A.numSpotMaps=S,n.version=ab++)}function l(c,h){let u=0,d=0,p=0,g=0,v=0,f=0,m=h.matrixWorldInverse;for(let _=0,E=c.length;_<E;_++){let w=c[_];if(w.isSunLight){let T=n.sun[u];T.direction.setFromMatrixPosition(w.matrixWorld),T.direction.transformDirection(m),u++}else if(w.isDirectionalLight){let T=n.directional[d];T.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),T.direction.sub(r),T.direction.transformDirection(m),d++}else if(w.isSpotLight){let T=n.spot[g];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(m),T.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),T.direction.sub(r),T.direction.transformDirection(m),g++}else if(w.isRectAreaLight){let T=n.rectArea[v];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(m),o.identity(),s.copy(w.matrixWorld),s.premultiply(m),o.extractRotation(s),T.halfWidth.set(w.width*.5,0,0),T.halfHeight.set(0,w.height*.5,0),T.halfWidth.applyMatrix4(o),T.halfHeight.applyMatrix4(o),v++}else if(w.isPointLight){let T=n.point[p];T.position.setFromMatrixPosition(w.matrixWorld),T.position.applyMatrix4(m),p++}else if(w.isHemisphereLight){let T=n.hemi[f];T.direction.setFromMatrixPosition(w.matrixWorld),T.direction.transformDirection(m),f++}}}return{setup:a,setupView:l,state:n}}function up(i){let t=new cb(i),e=[],n=[],r=[];function s(u){h.camera=u,e.length=0,n.length=0,r.length=0}function o(u){u.isLightProbeGrid?r.push(u):e.push(u)}function a(u){n.push(u)}function l(){t.setup(e),r.sort((u,d)=>u.priority-d.priority||u.id-d.id)}function c(u){t.setupView(e,u)}let h={lightsArray:e,shadowsArray:n,lightProbeGridArray:r,camera:null,lights:t,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function hb(i){let t=new WeakMap;function e(r,s=0){let o=t.get(r),a;return o===void 0?(a=new up(i),t.set(r,[a])):s>=o.length?(a=new up(i),o.push(a)):a=o[s],a}function n(){t=new WeakMap}return{get:e,dispose:n}}var ub=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,db=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,fb=[new D(1,0,0),new D(-1,0,0),new D(0,1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1)],pb=[new D(0,-1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1),new D(0,-1,0),new D(0,-1,0)],dp=new Kt,Qs=new D,Kh=new D;function mb(i,t,e){let n=new Yi,r=new Et,s=new Et,o=new ae,a=new wa,l=new Ea,c={},h=e.maxTextureSize,u={[Ri]:je,[je]:Ri,[Yn]:Yn},d=new en({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Et},radius:{value:4}},vertexShader:ub,fragmentShader:db}),p=d.clone();p.defines.HORIZONTAL_PASS=1;let g=new Te;g.setAttribute("position",new tn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new Me(g,d),f=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Hs;let m=this.type;this.render=function(y,x,S){if(f.enabled===!1||f.autoUpdate===!1&&f.needsUpdate===!1||y.length===0)return;this.type===of&&(Lt("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Hs);let P=i.getRenderTarget(),A=i.getActiveCubeFace(),U=i.getActiveMipmapLevel(),L=i.state;L.setBlending(Ki),L.buffers.depth.getReversed()===!0?L.buffers.color.setClear(0,0,0,0):L.buffers.color.setClear(1,1,1,1),L.buffers.depth.setTest(!0),L.setScissorTest(!1);let N=m!==this.type;N&&x.traverse(function(F){F.material&&(Array.isArray(F.material)?F.material.forEach(z=>z.needsUpdate=!0):F.material.needsUpdate=!0)});for(let F=0,z=y.length;F<z;F++){let X=y[F],k=X.shadow;if(k===void 0){Lt("WebGLShadowMap:",X,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;r.copy(k.mapSize);let $=k.getFrameExtents();r.multiply($),s.copy(k.mapSize),(r.x>h||r.y>h)&&(r.x>h&&(s.x=Math.floor(h/$.x),r.x=s.x*$.x,k.mapSize.x=s.x),r.y>h&&(s.y=Math.floor(h/$.y),r.y=s.y*$.y,k.mapSize.y=s.y));let W=i.state.buffers.depth.getReversed();if(k.camera._reversedDepth=W,k.map===null||N===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===Nr){if(X.isPointLight){Lt("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new cn(r.x,r.y,{format:Pi,type:Dn,minFilter:Je,magFilter:Je,generateMipmaps:!1}),k.map.texture.name=X.name+".shadowMap",k.map.depthTexture=new hi(r.x,r.y,Mn),k.map.depthTexture.name=X.name+".shadowMapDepth",k.map.depthTexture.format=Xn,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=fe,k.map.depthTexture.magFilter=fe}else X.isPointLight?(k.map=new eo(r.x),k.map.depthTexture=new Ds(r.x,Nn)):(k.map=new cn(r.x,r.y),k.map.depthTexture=new hi(r.x,r.y,Nn)),k.map.depthTexture.name=X.name+".shadowMap",k.map.depthTexture.format=Xn,this.type===Hs?(k.map.depthTexture.compareFunction=W?kh:Bh,k.map.depthTexture.minFilter=Je,k.map.depthTexture.magFilter=Je):(k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=fe,k.map.depthTexture.magFilter=fe);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==r.x||k.map.height!==r.y)&&k.map.setSize(r.x,r.y);let J=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();X.isPointLight!==!0&&k.updateMatrices(X,S);let st=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:S.layers;for(let xt=0;xt<J;xt++){let It=k.getCamera(xt);if(X.isPointLight){let Y=k.camera,it=k.matrix,vt=X.distance||Y.far;vt!==Y.far&&(Y.far=vt,Y.updateProjectionMatrix()),Qs.setFromMatrixPosition(X.matrixWorld),Y.position.copy(Qs),Kh.copy(Y.position),Kh.add(fb[xt]),Y.up.copy(pb[xt]),Y.lookAt(Kh),Y.updateMatrixWorld(),it.makeTranslation(-Qs.x,-Qs.y,-Qs.z),dp.multiplyMatrices(Y.projectionMatrix,Y.matrixWorldInverse),k._frustum.setFromProjectionMatrix(dp,Y.coordinateSystem,Y.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)i.setRenderTarget(k.map,xt),i.clear();else{xt===0&&(i.setRenderTarget(k.map),i.clear());let Y=k.getViewport(xt);o.set(s.x*Y.x,s.y*Y.y,s.x*Y.z,s.y*Y.w),L.viewport(o)}n=k.getFrustum(xt),w(x,S,It,X,st,this.type)}k.isPointLightShadow!==!0&&this.type===Nr&&_(k,S),k.needsUpdate=!1}m=this.type,f.needsUpdate=!1,i.setRenderTarget(P,A,U)};function _(y,x){let S=t.update(v);d.defines.VSM_SAMPLES!==y.blurSamples&&(d.defines.VSM_SAMPLES=y.blurSamples,p.defines.VSM_SAMPLES=y.blurSamples,d.needsUpdate=!0,p.needsUpdate=!0),y.mapPass===null?y.mapPass=new cn(r.x,r.y,{format:Pi,type:Dn}):(y.mapPass.width!==y.map.width||y.mapPass.height!==y.map.height)&&y.mapPass.setSize(y.map.width,y.map.height),d.uniforms.shadow_pass.value=y.map.depthTexture,d.uniforms.resolution.value.set(y.map.width,y.map.height),d.uniforms.radius.value=y.radius,i.setRenderTarget(y.mapPass),i.clear(),i.renderBufferDirect(x,null,S,d,v,null),p.uniforms.shadow_pass.value=y.mapPass.texture,p.uniforms.resolution.value.set(y.map.width,y.map.height),p.uniforms.radius.value=y.radius,i.setRenderTarget(y.map),i.clear(),i.renderBufferDirect(x,null,S,p,v,null)}function E(y,x,S,P){let A=null,U=S.isPointLight===!0?y.customDistanceMaterial:y.customDepthMaterial;if(U!==void 0)A=U;else if(A=S.isPointLight===!0?l:a,i.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let L=A.uuid,N=x.uuid,F=c[L];F===void 0&&(F={},c[L]=F);let z=F[N];z===void 0&&(z=A.clone(),F[N]=z,x.addEventListener("dispose",T)),A=z}if(A.visible=x.visible,A.wireframe=x.wireframe,P===Nr?A.side=x.shadowSide!==null?x.shadowSide:x.side:A.side=x.shadowSide!==null?x.shadowSide:u[x.side],A.alphaMap=x.alphaMap,A.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,A.map=x.map,A.clipShadows=x.clipShadows,A.clippingPlanes=x.clippingPlanes,A.clipIntersection=x.clipIntersection,A.displacementMap=x.displacementMap,A.displacementScale=x.displacementScale,A.displacementBias=x.displacementBias,A.wireframeLinewidth=x.wireframeLinewidth,A.linewidth=x.linewidth,S.isPointLight===!0&&A.isMeshDistanceMaterial===!0){let L=i.properties.get(A);L.light=S}return A}function w(y,x,S,P,A,U){if(y.visible===!1)return;if(y.layers.test(A)&&(y.isMesh||y.isLine||y.isPoints)&&(y.castShadow||y.receiveShadow&&U===Nr)&&(!y.frustumCulled||y.intersectsFrustum(n))){y.modelViewMatrix.multiplyMatrices(S.matrixWorldInverse,y.matrixWorld);let F=t.update(y),z=y.material;if(Array.isArray(z)){let X=F.groups;for(let k=0,$=X.length;k<$;k++){let W=X[k],J=z[W.materialIndex];if(J&&J.visible){let st=E(y,J,P,U);y.onBeforeShadow(i,y,x,S,F,st,W),i.renderBufferDirect(S,null,F,st,y,W),y.onAfterShadow(i,y,x,S,F,st,W)}}}else if(z.visible){let X=E(y,z,P,U);y.onBeforeShadow(i,y,x,S,F,X,null),i.renderBufferDirect(S,null,F,X,y,null),y.onAfterShadow(i,y,x,S,F,X,null)}}let N=y.children;for(let F=0,z=N.length;F<z;F++)w(N[F],x,S,P,A,U)}function T(y){y.target.removeEventListener("dispose",T);for(let S in c){let P=c[S],A=y.target.uuid;A in P&&(P[A].dispose(),delete P[A])}}}function gb(i,t){function e(){let I=!1,Z=new ae,et=null,rt=new ae(0,0,0,0);return{setMask:function(ft){et!==ft&&!I&&(i.colorMask(ft,ft,ft,ft),et=ft)},setLocked:function(ft){I=ft},setClear:function(ft,pt,Ut,nt,zt){zt===!0&&(ft*=nt,pt*=nt,Ut*=nt),Z.set(ft,pt,Ut,nt),rt.equals(Z)===!1&&(i.clearColor(ft,pt,Ut,nt),rt.copy(Z))},reset:function(){I=!1,et=null,rt.set(-1,0,0,0)}}}function n(){let I=!1,Z=!1,et=null,rt=null,ft=null;return{setReversed:function(pt){if(Z!==pt){let Ut=t.get("EXT_clip_control");pt?Ut.clipControlEXT(Ut.LOWER_LEFT_EXT,Ut.ZERO_TO_ONE_EXT):Ut.clipControlEXT(Ut.LOWER_LEFT_EXT,Ut.NEGATIVE_ONE_TO_ONE_EXT),Z=pt;let nt=ft;ft=null,this.setClear(nt)}},getReversed:function(){return Z},setTest:function(pt){pt?lt(i.DEPTH_TEST):Ot(i.DEPTH_TEST)},setMask:function(pt){et!==pt&&!I&&(i.depthMask(pt),et=pt)},setFunc:function(pt){if(Z&&(pt=kf[pt]),rt!==pt){switch(pt){case ra:i.depthFunc(i.NEVER);break;case sa:i.depthFunc(i.ALWAYS);break;case oa:i.depthFunc(i.LESS);break;case Mr:i.depthFunc(i.LEQUAL);break;case aa:i.depthFunc(i.EQUAL);break;case la:i.depthFunc(i.GEQUAL);break;case ca:i.depthFunc(i.GREATER);break;case ha:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}rt=pt}},setLocked:function(pt){I=pt},setClear:function(pt){ft!==pt&&(ft=pt,Z&&(pt=1-pt),i.clearDepth(pt))},reset:function(){I=!1,et=null,rt=null,ft=null,Z=!1}}}function r(){let I=!1,Z=null,et=null,rt=null,ft=null,pt=null,Ut=null,nt=null,zt=null;return{setTest:function(wt){I||(wt?lt(i.STENCIL_TEST):Ot(i.STENCIL_TEST))},setMask:function(wt){Z!==wt&&!I&&(i.stencilMask(wt),Z=wt)},setFunc:function(wt,mt,Gt){(et!==wt||rt!==mt||ft!==Gt)&&(i.stencilFunc(wt,mt,Gt),et=wt,rt=mt,ft=Gt)},setOp:function(wt,mt,Gt){(pt!==wt||Ut!==mt||nt!==Gt)&&(i.stencilOp(wt,mt,Gt),pt=wt,Ut=mt,nt=Gt)},setLocked:function(wt){I=wt},setClear:function(wt){zt!==wt&&(i.clearStencil(wt),zt=wt)},reset:function(){I=!1,Z=null,et=null,rt=null,ft=null,pt=null,Ut=null,nt=null,zt=null}}}let s=new e,o=new n,a=new r,l={},c=new WeakMap,h={},u={},d={},p=new WeakMap,g=[],v=null,f=!1,m=null,_=null,E=null,w=null,T=null,y=null,x=null,S=new qt(0,0,0),P=0,A=!1,U=null,L=null,N=null,F=null,z=null,X=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,$=0,W=i.getParameter(i.VERSION);W.indexOf("WebGL")!==-1?($=parseFloat(/^WebGL (\d)/.exec(W)[1]),k=$>=1):W.indexOf("OpenGL ES")!==-1&&($=parseFloat(/^OpenGL ES (\d)/.exec(W)[1]),k=$>=2);let J=null,st={},xt=i.getParameter(i.SCISSOR_BOX),It=i.getParameter(i.VIEWPORT),Y=new ae().fromArray(xt),it=new ae().fromArray(It);function vt(I,Z,et,rt){let ft=new Uint8Array(4),pt=i.createTexture();i.bindTexture(I,pt),i.texParameteri(I,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(I,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let Ut=0;Ut<et;Ut++)I===i.TEXTURE_3D||I===i.TEXTURE_2D_ARRAY?i.texImage3D(Z,0,i.RGBA,1,1,rt,0,i.RGBA,i.UNSIGNED_BYTE,ft):i.texImage2D(Z+Ut,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,ft);return pt}let Tt={};Tt[i.TEXTURE_2D]=vt(i.TEXTURE_2D,i.TEXTURE_2D,1),Tt[i.TEXTURE_CUBE_MAP]=vt(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Tt[i.TEXTURE_2D_ARRAY]=vt(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Tt[i.TEXTURE_3D]=vt(i.TEXTURE_3D,i.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),lt(i.DEPTH_TEST),o.setFunc(Mr),pe(!1),Sn(ph),lt(i.CULL_FACE),xe(Ki);function lt(I){h[I]!==!0&&(i.enable(I),h[I]=!0)}function Ot(I){h[I]!==!1&&(i.disable(I),h[I]=!1)}function he(I,Z){return I===i.FRAMEBUFFER?d[i.DRAW_FRAMEBUFFER]===Z&&d[i.READ_FRAMEBUFFER]===Z?!1:(i.bindFramebuffer(i.FRAMEBUFFER,Z),d[i.DRAW_FRAMEBUFFER]=Z,d[i.READ_FRAMEBUFFER]=Z,!0):d[I]===Z?!1:(i.bindFramebuffer(I,Z),d[I]=Z,!0)}function Rt(I){return I===i.FRAMEBUFFER&&(I=i.DRAW_FRAMEBUFFER),d[I]||null}function Zt(I,Z){let et=g,rt=!1;if(I){et=p.get(Z),et===void 0&&(et=[],p.set(Z,et));let ft=I.textures;if(et.length!==ft.length||et[0]!==i.COLOR_ATTACHMENT0){for(let pt=0,Ut=ft.length;pt<Ut;pt++)et[pt]=i.COLOR_ATTACHMENT0+pt;et.length=ft.length,rt=!0}}else et[0]!==i.BACK&&(et[0]=i.BACK,rt=!0);rt&&i.drawBuffers(et)}function re(I){return v!==I?(i.useProgram(I),v=I,!0):!1}let Vt={[Ji]:i.FUNC_ADD,[lf]:i.FUNC_SUBTRACT,[cf]:i.FUNC_REVERSE_SUBTRACT};Vt[hf]=i.MIN,Vt[uf]=i.MAX;let ye={[df]:i.ZERO,[ff]:i.ONE,[pf]:i.SRC_COLOR,[vh]:i.SRC_ALPHA,[yf]:i.SRC_ALPHA_SATURATE,[vf]:i.DST_COLOR,[gf]:i.DST_ALPHA,[mf]:i.ONE_MINUS_SRC_COLOR,[_h]:i.ONE_MINUS_SRC_ALPHA,[_f]:i.ONE_MINUS_DST_COLOR,[xf]:i.ONE_MINUS_DST_ALPHA,[bf]:i.CONSTANT_COLOR,[Mf]:i.ONE_MINUS_CONSTANT_COLOR,[Sf]:i.CONSTANT_ALPHA,[wf]:i.ONE_MINUS_CONSTANT_ALPHA};function xe(I,Z,et,rt,ft,pt,Ut,nt,zt,wt){if(I===Ki){f===!0&&(Ot(i.BLEND),f=!1);return}if(f===!1&&(lt(i.BLEND),f=!0),I!==af){if(I!==m||wt!==A){if((_!==Ji||T!==Ji)&&(i.blendEquation(i.FUNC_ADD),_=Ji,T=Ji),wt)switch(I){case Dr:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case mh:i.blendFunc(i.ONE,i.ONE);break;case gh:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case xh:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Nt("WebGLState: Invalid blending: ",I);break}else switch(I){case Dr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case mh:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case gh:Nt("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case xh:Nt("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Nt("WebGLState: Invalid blending: ",I);break}E=null,w=null,y=null,x=null,S.set(0,0,0),P=0,m=I,A=wt}return}ft=ft||Z,pt=pt||et,Ut=Ut||rt,(Z!==_||ft!==T)&&(i.blendEquationSeparate(Vt[Z],Vt[ft]),_=Z,T=ft),(et!==E||rt!==w||pt!==y||Ut!==x)&&(i.blendFuncSeparate(ye[et],ye[rt],ye[pt],ye[Ut]),E=et,w=rt,y=pt,x=Ut),(nt.equals(S)===!1||zt!==P)&&(i.blendColor(nt.r,nt.g,nt.b,zt),S.copy(nt),P=zt),m=I,A=!1}function pn(I,Z){I.side===Yn?Ot(i.CULL_FACE):lt(i.CULL_FACE);let et=I.side===je;Z&&(et=!et),pe(et),I.blending===Dr&&I.transparent===!1?xe(Ki):xe(I.blending,I.blendEquation,I.blendSrc,I.blendDst,I.blendEquationAlpha,I.blendSrcAlpha,I.blendDstAlpha,I.blendColor,I.blendAlpha,I.premultipliedAlpha),o.setFunc(I.depthFunc),o.setTest(I.depthTest),o.setMask(I.depthWrite),s.setMask(I.colorWrite);let rt=I.stencilWrite;a.setTest(rt),rt&&(a.setMask(I.stencilWriteMask),a.setFunc(I.stencilFunc,I.stencilRef,I.stencilFuncMask),a.setOp(I.stencilFail,I.stencilZFail,I.stencilZPass)),sn(I.polygonOffset,I.polygonOffsetFactor,I.polygonOffsetUnits),I.alphaToCoverage===!0?lt(i.SAMPLE_ALPHA_TO_COVERAGE):Ot(i.SAMPLE_ALPHA_TO_COVERAGE)}function pe(I){U!==I&&(I?i.frontFace(i.CW):i.frontFace(i.CCW),U=I)}function Sn(I){I!==rf?(lt(i.CULL_FACE),I!==L&&(I===ph?i.cullFace(i.BACK):I===sf?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Ot(i.CULL_FACE),L=I}function Be(I){I!==N&&(k&&i.lineWidth(I),N=I)}function sn(I,Z,et){I?(lt(i.POLYGON_OFFSET_FILL),(F!==Z||z!==et)&&(F=Z,z=et,o.getReversed()&&(Z=-Z,et=-et),i.polygonOffset(Z,et))):Ot(i.POLYGON_OFFSET_FILL)}function mn(I){I?lt(i.SCISSOR_TEST):Ot(i.SCISSOR_TEST)}function gn(I){I===void 0&&(I=i.TEXTURE0+X-1),J!==I&&(i.activeTexture(I),J=I)}function B(I,Z,et){et===void 0&&(J===null?et=i.TEXTURE0+X-1:et=J);let rt=st[et];rt===void 0&&(rt={type:void 0,texture:void 0},st[et]=rt),(rt.type!==I||rt.texture!==Z)&&(J!==et&&(i.activeTexture(et),J=et),i.bindTexture(I,Z||Tt[I]),rt.type=I,rt.texture=Z)}function xn(){let I=st[J];I!==void 0&&I.type!==void 0&&(i.bindTexture(I.type,null),I.type=void 0,I.texture=void 0)}function me(){try{i.compressedTexImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function ge(){try{i.compressedTexImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function ct(){try{i.texSubImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function Re(){try{i.texSubImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function Dt(){try{i.compressedTexSubImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function kt(){try{i.compressedTexSubImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function R(){try{i.texStorage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function b(){try{i.texStorage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function V(){try{i.texImage2D(...arguments)}catch(I){Nt("WebGLState:",I)}}function tt(){try{i.texImage3D(...arguments)}catch(I){Nt("WebGLState:",I)}}function Q(I){return u[I]!==void 0?u[I]:i.getParameter(I)}function ot(I,Z){u[I]!==Z&&(i.pixelStorei(I,Z),u[I]=Z)}function ht(I){Y.equals(I)===!1&&(i.scissor(I.x,I.y,I.z,I.w),Y.copy(I))}function K(I){it.equals(I)===!1&&(i.viewport(I.x,I.y,I.z,I.w),it.copy(I))}function j(I,Z){let et=c.get(Z);et===void 0&&(et=new WeakMap,c.set(Z,et));let rt=et.get(I);rt===void 0&&(rt=i.getUniformBlockIndex(Z,I.name),i.uniformBlockBinding(Z,rt,rt),et.set(I,rt))}function at(I,Z,et){let ft=c.get(Z).get(I);l[ft]!==et&&(i.bindBufferBase(i.UNIFORM_BUFFER,ft,et),l[ft]=et)}function yt(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},u={},J=null,st={},d={},l={},p=new WeakMap,g=[],v=null,f=!1,m=null,_=null,E=null,w=null,T=null,y=null,x=null,S=new qt(0,0,0),P=0,A=!1,U=null,L=null,N=null,F=null,z=null,Y.set(0,0,i.canvas.width,i.canvas.height),it.set(0,0,i.canvas.width,i.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:lt,disable:Ot,bindFramebuffer:he,getBoundFramebuffer:Rt,drawBuffers:Zt,useProgram:re,setBlending:xe,setMaterial:pn,setFlipSided:pe,setCullFace:Sn,setLineWidth:Be,setPolygonOffset:sn,setScissorTest:mn,activeTexture:gn,bindTexture:B,unbindTexture:xn,compressedTexImage2D:me,compressedTexImage3D:ge,texImage2D:V,texImage3D:tt,pixelStorei:ot,getParameter:Q,updateUBOMapping:j,uniformBlockBinding:at,texStorage2D:R,texStorage3D:b,texSubImage2D:ct,texSubImage3D:Re,compressedTexSubImage2D:Dt,compressedTexSubImage3D:kt,scissor:ht,viewport:K,reset:yt}}function xb(i,t,e,n,r,s,o){let a=t.has("WEBGL_multisampled_render_to_texture")?t.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new Et,h=new WeakMap,u=new Set,d,p=new WeakMap,g=new Set,v=new FinalizationRegistry(R=>g.delete(R)),f=!1;try{f=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function m(R,b){return f?new OffscreenCanvas(R,b):ws("canvas")}function _(R,b,V){let tt=1,Q=kt(R);if((Q.width>V||Q.height>V)&&(tt=V/Math.max(Q.width,Q.height)),tt<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let ot=Math.floor(tt*Q.width),ht=Math.floor(tt*Q.height);d===void 0&&(d=m(ot,ht));let K=b?m(ot,ht):d;return K.width=ot,K.height=ht,K.getContext("2d").drawImage(R,0,0,ot,ht),Lt("WebGLRenderer: Texture has been resized from ("+Q.width+"x"+Q.height+") to ("+ot+"x"+ht+")."),K}else return"data"in R&&Lt("WebGLRenderer: Image in DataTexture is too big ("+Q.width+"x"+Q.height+")."),R;return R}function E(R){return R.type===Mn&&(t.has("OES_texture_float_linear")===!1||t.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function w(R){i.generateMipmap(R)}function T(R){return R.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?i.TEXTURE_3D:R.isWebGLArrayRenderTarget||R.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function y(R,b,V,tt,Q,ot=!1){if(R!==null){if(i[R]!==void 0)return i[R];Lt("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let ht;tt&&(ht=t.get("EXT_texture_norm16"),ht||Lt("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let K=b;if(b===i.RED&&(V===i.FLOAT&&(K=i.R32F),V===i.HALF_FLOAT&&(K=i.R16F),V===i.UNSIGNED_BYTE&&(K=i.R8),V===i.UNSIGNED_SHORT&&ht&&(K=ht.R16_EXT),V===i.SHORT&&ht&&(K=ht.R16_SNORM_EXT)),b===i.RED_INTEGER&&(V===i.UNSIGNED_BYTE&&(K=i.R8UI),V===i.UNSIGNED_SHORT&&(K=i.R16UI),V===i.UNSIGNED_INT&&(K=i.R32UI),V===i.BYTE&&(K=i.R8I),V===i.SHORT&&(K=i.R16I),V===i.INT&&(K=i.R32I)),b===i.RG&&(V===i.FLOAT&&(K=i.RG32F),V===i.HALF_FLOAT&&(K=i.RG16F),V===i.UNSIGNED_BYTE&&(K=i.RG8),V===i.UNSIGNED_SHORT&&ht&&(K=ht.RG16_EXT),V===i.SHORT&&ht&&(K=ht.RG16_SNORM_EXT)),b===i.RG_INTEGER&&(V===i.UNSIGNED_BYTE&&(K=i.RG8UI),V===i.UNSIGNED_SHORT&&(K=i.RG16UI),V===i.UNSIGNED_INT&&(K=i.RG32UI),V===i.BYTE&&(K=i.RG8I),V===i.SHORT&&(K=i.RG16I),V===i.INT&&(K=i.RG32I)),b===i.RGB_INTEGER&&(V===i.UNSIGNED_BYTE&&(K=i.RGB8UI),V===i.UNSIGNED_SHORT&&(K=i.RGB16UI),V===i.UNSIGNED_INT&&(K=i.RGB32UI),V===i.BYTE&&(K=i.RGB8I),V===i.SHORT&&(K=i.RGB16I),V===i.INT&&(K=i.RGB32I)),b===i.RGBA_INTEGER&&(V===i.UNSIGNED_BYTE&&(K=i.RGBA8UI),V===i.UNSIGNED_SHORT&&(K=i.RGBA16UI),V===i.UNSIGNED_INT&&(K=i.RGBA32UI),V===i.BYTE&&(K=i.RGBA8I),V===i.SHORT&&(K=i.RGBA16I),V===i.INT&&(K=i.RGBA32I)),b===i.RGB&&(V===i.UNSIGNED_SHORT&&ht&&(K=ht.RGB16_EXT),V===i.SHORT&&ht&&(K=ht.RGB16_SNORM_EXT),V===i.UNSIGNED_INT_5_9_9_9_REV&&(K=i.RGB9_E5),V===i.UNSIGNED_INT_10F_11F_11F_REV&&(K=i.R11F_G11F_B10F)),b===i.RGBA){let j=ot?Ms:$t.getTransfer(Q);V===i.FLOAT&&(K=i.RGBA32F),V===i.HALF_FLOAT&&(K=i.RGBA16F),V===i.UNSIGNED_BYTE&&(K=j===ie?i.SRGB8_ALPHA8:i.RGBA8),V===i.UNSIGNED_SHORT&&ht&&(K=ht.RGBA16_EXT),V===i.SHORT&&ht&&(K=ht.RGBA16_SNORM_EXT),V===i.UNSIGNED_SHORT_4_4_4_4&&(K=i.RGBA4),V===i.UNSIGNED_SHORT_5_5_5_1&&(K=i.RGB5_A1)}return(K===i.R16F||K===i.R32F||K===i.RG16F||K===i.RG32F||K===i.RGBA16F||K===i.RGBA32F)&&t.get("EXT_color_buffer_float"),K}function x(R,b){let V;return R?b===null||b===Nn||b===Qi?V=i.DEPTH24_STENCIL8:b===Mn?V=i.DEPTH32F_STENCIL8:b===Ur&&(V=i.DEPTH24_STENCIL8,Lt("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):b===null||b===Nn||b===Qi?V=i.DEPTH_COMPONENT24:b===Mn?V=i.DEPTH_COMPONENT32F:b===Ur&&(V=i.DEPTH_COMPONENT16),V}function S(R,b){return E(R)===!0||R.isFramebufferTexture&&R.minFilter!==fe&&R.minFilter!==Je?Math.log2(Math.max(b.width,b.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?b.mipmaps.length:1}function P(R){let b=new WeakRef(R);n.get(R).__ref=b,g.add(b),v.register(R,b,b)}function A(R){let b=n.get(R).__ref;b!==void 0&&(g.delete(b),v.unregister(b))}function U(R){N(R.target)}function L(R){F(R.target)}function N(R){R.removeEventListener("dispose",U),A(R),X(R),R.isVideoTexture&&h.delete(R),R.isHTMLTexture&&u.delete(R)}function F(R){R.removeEventListener("dispose",L),A(R),$(R)}function z(){for(let R of g){let b=R.deref();b!==void 0&&(b.isRenderTarget===!0?F(b):N(b))}g.clear(),u.clear()}function X(R){let b=n.get(R);if(b.__webglInit===void 0)return;let V=R.source,tt=p.get(V);if(tt){let Q=tt[b.__cacheKey];Q.usedTimes--,Q.usedTimes===0&&k(R),Object.keys(tt).length===0&&p.delete(V)}n.remove(R)}function k(R){let b=n.get(R);i.deleteTexture(b.__webglTexture);let V=R.source,tt=p.get(V);delete tt[b.__cacheKey],o.memory.textures--}function $(R){let b=n.get(R);b.__depthDisposeCallback&&b.__depthDisposeCallback();let V=R.depthTexture;if(V&&V.renderTarget===R&&N(V),R.isWebGLCubeRenderTarget)for(let Q=0;Q<6;Q++){if(Array.isArray(b.__webglFramebuffer[Q]))for(let ot=0;ot<b.__webglFramebuffer[Q].length;ot++)i.deleteFramebuffer(b.__webglFramebuffer[Q][ot]);else i.deleteFramebuffer(b.__webglFramebuffer[Q]);b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer[Q])}else{if(Array.isArray(b.__webglFramebuffer))for(let Q=0;Q<b.__webglFramebuffer.length;Q++)i.deleteFramebuffer(b.__webglFramebuffer[Q]);else i.deleteFramebuffer(b.__webglFramebuffer);if(b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer),b.__webglMultisampledFramebuffer&&i.deleteFramebuffer(b.__webglMultisampledFramebuffer),b.__webglColorRenderbuffer)for(let Q=0;Q<b.__webglColorRenderbuffer.length;Q++)b.__webglColorRenderbuffer[Q]&&i.deleteRenderbuffer(b.__webglColorRenderbuffer[Q]);b.__webglDepthRenderbuffer&&i.deleteRenderbuffer(b.__webglDepthRenderbuffer)}let tt=R.textures;for(let Q=0,ot=tt.length;Q<ot;Q++){let ht=n.get(tt[Q]);ht.__webglTexture&&(i.deleteTexture(ht.__webglTexture),o.memory.textures--),n.remove(tt[Q])}n.remove(R)}let W=0;function J(){W=0}function st(){return W}function xt(R){W=R}function It(){let R=W;return R>=r.maxTextures&&Lt("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+r.maxTextures),W+=1,R}function Y(R){let b=[];return b.push(R.wrapS),b.push(R.wrapT),b.push(R.wrapR||0),b.push(R.magFilter),b.push(R.minFilter),b.push(R.anisotropy),b.push(R.internalFormat),b.push(R.format),b.push(R.type),b.push(R.generateMipmaps),b.push(R.mipmapsAutoUpdate),b.push(R.premultiplyAlpha),b.push(R.flipY),b.push(R.unpackAlignment),b.push(R.colorSpace),b.join()}function it(R,b){let V=n.get(R);if(R.isVideoTexture&&Re(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&V.__version!==R.version){let tt=R.image;if(tt===null)Lt("WebGLRenderer: Texture marked for update but no image data found.");else if(tt.complete===!1)Lt("WebGLRenderer: Texture marked for update but image is incomplete");else{xe(V,R,b);return}}else R.isExternalTexture&&(V.__webglTexture=R.sourceTexture?R.sourceTexture:null);e.bindTexture(i.TEXTURE_2D,V.__webglTexture,i.TEXTURE0+b)}function vt(R,b){let V=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&V.__version!==R.version){xe(V,R,b);return}else R.isExternalTexture&&(V.__webglTexture=R.sourceTexture?R.sourceTexture:null);e.bindTexture(i.TEXTURE_2D_ARRAY,V.__webglTexture,i.TEXTURE0+b)}function Tt(R,b){let V=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&V.__version!==R.version){xe(V,R,b);return}e.bindTexture(i.TEXTURE_3D,V.__webglTexture,i.TEXTURE0+b)}function lt(R,b){let V=n.get(R);if(R.version>0&&V.__version!==R.version){pn(V,R,b);return}e.bindTexture(i.TEXTURE_CUBE_MAP,V.__webglTexture,i.TEXTURE0+b)}let Ot={[ua]:i.REPEAT,[Hn]:i.CLAMP_TO_EDGE,[da]:i.MIRRORED_REPEAT},he={[fe]:i.NEAREST,[Fa]:i.NEAREST_MIPMAP_NEAREST,[Ch]:i.NEAREST_MIPMAP_LINEAR,[Je]:i.LINEAR,[Ba]:i.LINEAR_MIPMAP_NEAREST,[ji]:i.LINEAR_MIPMAP_LINEAR},Rt={[Pf]:i.NEVER,[zh]:i.ALWAYS,[If]:i.LESS,[Bh]:i.LEQUAL,[Lf]:i.EQUAL,[kh]:i.GEQUAL,[Nf]:i.GREATER,[Df]:i.NOTEQUAL};function Zt(R,b){let V=b.magFilter,tt=b.minFilter;if(b.type===Mn&&b.format!==Xn&&b.format!==Zn&&t.has("OES_texture_float_linear")===!1&&((V!==fe||tt!==fe&&tt!==Fa)&&Wn("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),V=fe,tt=tt!==fe&&tt!==Je&&b.mipmaps.length>0?Fa:fe),i.texParameteri(R,i.TEXTURE_WRAP_S,Ot[b.wrapS]),i.texParameteri(R,i.TEXTURE_WRAP_T,Ot[b.wrapT]),(R===i.TEXTURE_3D||R===i.TEXTURE_2D_ARRAY)&&i.texParameteri(R,i.TEXTURE_WRAP_R,Ot[b.wrapR]),i.texParameteri(R,i.TEXTURE_MAG_FILTER,he[V]),i.texParameteri(R,i.TEXTURE_MIN_FILTER,he[tt]),b.compareFunction&&(i.texParameteri(R,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(R,i.TEXTURE_COMPARE_FUNC,Rt[b.compareFunction])),t.has("EXT_texture_filter_anisotropic")===!0){if(b.magFilter===fe||b.minFilter!==Ch&&b.minFilter!==ji||b.type===Mn&&t.has("OES_texture_float_linear")===!1)return;if(b.anisotropy>1||n.get(b).__currentAnisotropy){let Q=t.get("EXT_texture_filter_anisotropic");i.texParameterf(R,Q.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(b.anisotropy,r.getMaxAnisotropy())),n.get(b).__currentAnisotropy=b.anisotropy}}}function re(R,b){let V=!1;R.__webglInit===void 0&&(R.__webglInit=!0,b.addEventListener("dispose",U),P(b));let tt=b.source,Q=p.get(tt);Q===void 0&&(Q={},p.set(tt,Q));let ot=Y(b);if(ot!==R.__cacheKey){Q[ot]===void 0&&(Q[ot]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,V=!0),Q[ot].usedTimes++;let ht=Q[R.__cacheKey];ht!==void 0&&(Q[R.__cacheKey].usedTimes--,ht.usedTimes===0&&k(b)),R.__cacheKey=ot,R.__webglTexture=Q[ot].texture}return V}function Vt(R,b,V){return Math.floor(Math.floor(R/V)/b)}function ye(R,b,V,tt){let ot=R.updateRanges;if(ot.length===0)e.texSubImage2D(i.TEXTURE_2D,0,0,0,b.width,b.height,V,tt,b.data);else{ot.sort((yt,I)=>yt.start-I.start);let ht=0;for(let yt=1;yt<ot.length;yt++){let I=ot[ht],Z=ot[yt],et=I.start+I.count,rt=Vt(Z.start,b.width,4),ft=Vt(I.start,b.width,4);Z.start<=et+1&&rt===ft&&Vt(Z.start+Z.count-1,b.width,4)===rt?I.count=Math.max(I.count,Z.start+Z.count-I.start):(++ht,ot[ht]=Z)}ot.length=ht+1;let K=e.getParameter(i.UNPACK_ROW_LENGTH),j=e.getParameter(i.UNPACK_SKIP_PIXELS),at=e.getParameter(i.UNPACK_SKIP_ROWS);e.pixelStorei(i.UNPACK_ROW_LENGTH,b.width);for(let yt=0,I=ot.length;yt<I;yt++){let Z=ot[yt],et=Math.floor(Z.start/4),rt=Math.ceil(Z.count/4),ft=et%b.width,pt=Math.floor(et/b.width),Ut=rt,nt=1;e.pixelStorei(i.UNPACK_SKIP_PIXELS,ft),e.pixelStorei(i.UNPACK_SKIP_ROWS,pt),e.texSubImage2D(i.TEXTURE_2D,0,ft,pt,Ut,nt,V,tt,b.data)}R.clearUpdateRanges(),e.pixelStorei(i.UNPACK_ROW_LENGTH,K),e.pixelStorei(i.UNPACK_SKIP_PIXELS,j),e.pixelStorei(i.UNPACK_SKIP_ROWS,at)}}function xe(R,b,V){let tt=i.TEXTURE_2D;(b.isDataArrayTexture||b.isCompressedArrayTexture)&&(tt=i.TEXTURE_2D_ARRAY),b.isData3DTexture&&(tt=i.TEXTURE_3D);let Q=re(R,b),ot=b.source;e.bindTexture(tt,R.__webglTexture,i.TEXTURE0+V);let ht=n.get(ot);if(ot.version!==ht.__version||Q===!0){if(e.activeTexture(i.TEXTURE0+V),(typeof ImageBitmap<"u"&&b.image instanceof ImageBitmap)===!1){let nt=$t.getPrimaries($t.workingColorSpace),zt=b.colorSpace===di?null:$t.getPrimaries(b.colorSpace),wt=b.colorSpace===di||nt===zt?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,wt)}e.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment);let j=_(b.image,!1,r.maxTextureSize);j=Dt(b,j);let at=s.convert(b.format,b.colorSpace),yt=s.convert(b.type),I=y(b.internalFormat,at,yt,b.normalized,b.colorSpace,b.isVideoTexture);Zt(tt,b);let Z,et=b.mipmaps,rt=b.isVideoTexture!==!0,ft=ht.__version===void 0||Q===!0,pt=ot.dataReady,Ut=S(b,j);if(b.isDepthTexture)I=x(b.format===Zn,b.type),ft&&(rt?e.texStorage2D(i.TEXTURE_2D,1,I,j.width,j.height):e.texImage2D(i.TEXTURE_2D,0,I,j.width,j.height,0,at,yt,null));else if(b.isDataTexture)if(et.length>0){rt&&ft&&e.texStorage2D(i.TEXTURE_2D,Ut,I,et[0].width,et[0].height);for(let nt=0,zt=et.length;nt<zt;nt++)Z=et[nt],rt?pt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,Z.width,Z.height,at,yt,Z.data):e.texImage2D(i.TEXTURE_2D,nt,I,Z.width,Z.height,0,at,yt,Z.data);b.generateMipmaps=!1}else rt?(ft&&e.texStorage2D(i.TEXTURE_2D,Ut,I,j.width,j.height),pt&&ye(b,j,at,yt)):e.texImage2D(i.TEXTURE_2D,0,I,j.width,j.height,0,at,yt,j.data);else if(b.isCompressedTexture)if(b.isCompressedArrayTexture){rt&&ft&&e.texStorage3D(i.TEXTURE_2D_ARRAY,Ut,I,et[0].width,et[0].height,j.depth);for(let nt=0,zt=et.length;nt<zt;nt++)if(Z=et[nt],b.format!==Un)if(at!==null)if(rt){if(pt)if(b.layerUpdates.size>0){let wt=$h(Z.width,Z.height,b.format,b.type);for(let mt of b.layerUpdates){let Gt=Z.data.subarray(mt*wt/Z.data.BYTES_PER_ELEMENT,(mt+1)*wt/Z.data.BYTES_PER_ELEMENT);e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,mt,Z.width,Z.height,1,at,Gt)}}else e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,0,Z.width,Z.height,j.depth,at,Z.data)}else e.compressedTexImage3D(i.TEXTURE_2D_ARRAY,nt,I,Z.width,Z.height,j.depth,0,Z.data,0,0);else Lt("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else rt?pt&&e.texSubImage3D(i.TEXTURE_2D_ARRAY,nt,0,0,0,Z.width,Z.height,j.depth,at,yt,Z.data):e.texImage3D(i.TEXTURE_2D_ARRAY,nt,I,Z.width,Z.height,j.depth,0,at,yt,Z.data);b.layerUpdates.size>0&&b.clearLayerUpdates()}else{rt&&ft&&e.texStorage2D(i.TEXTURE_2D,Ut,I,et[0].width,et[0].height);for(let nt=0,zt=et.length;nt<zt;nt++)Z=et[nt],b.format!==Un?at!==null?rt?pt&&e.compressedTexSubImage2D(i.TEXTURE_2D,nt,0,0,Z.width,Z.height,at,Z.data):e.compressedTexImage2D(i.TEXTURE_2D,nt,I,Z.width,Z.height,0,Z.data):Lt("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):rt?pt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,Z.width,Z.height,at,yt,Z.data):e.texImage2D(i.TEXTURE_2D,nt,I,Z.width,Z.height,0,at,yt,Z.data)}else if(b.isDataArrayTexture)if(rt){if(ft&&e.texStorage3D(i.TEXTURE_2D_ARRAY,Ut,I,j.width,j.height,j.depth),pt)if(b.layerUpdates.size>0){let nt=$h(j.width,j.height,b.format,b.type);for(let zt of b.layerUpdates){let wt=j.data.subarray(zt*nt/j.data.BYTES_PER_ELEMENT,(zt+1)*nt/j.data.BYTES_PER_ELEMENT);e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,zt,j.width,j.height,1,at,yt,wt)}b.clearLayerUpdates()}else e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,j.width,j.height,j.depth,at,yt,j.data)}else e.texImage3D(i.TEXTURE_2D_ARRAY,0,I,j.width,j.height,j.depth,0,at,yt,j.data);else if(b.isData3DTexture)rt?(ft&&e.texStorage3D(i.TEXTURE_3D,Ut,I,j.width,j.height,j.depth),pt&&e.texSubImage3D(i.TEXTURE_3D,0,0,0,0,j.width,j.height,j.depth,at,yt,j.data)):e.texImage3D(i.TEXTURE_3D,0,I,j.width,j.height,j.depth,0,at,yt,j.data);else if(b.isFramebufferTexture){if(ft)if(rt)e.texStorage2D(i.TEXTURE_2D,Ut,I,j.width,j.height);else{let nt=j.width,zt=j.height;for(let wt=0;wt<Ut;wt++)e.texImage2D(i.TEXTURE_2D,wt,I,nt,zt,0,at,yt,null),nt>>=1,zt>>=1}}else if(b.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let nt=i.canvas;if(nt.getAttribute("content")!=="drawable"&&nt.setAttribute("content","drawable"),j.hasAttribute("drawable")||j.setAttribute("drawable",""),j.parentNode!==nt){nt.appendChild(j),u.add(b),nt.onpaint=Gt=>{let Se=Gt.changedElements;for(let wn of u)Se.includes(wn.image)&&(wn.needsUpdate=!0)},nt.requestPaint();return}let zt;try{zt=nt.getElementImageDefaultSize(j)}catch(Gt){if(Gt.name!=="InvalidStateError")throw Gt;nt.requestPaint();return}let wt=Math.ceil(zt.width),mt=Math.ceil(zt.height);if(wt===0||mt===0)return;(ft||R.__width!==wt||R.__height!==mt)&&(e.texImage2D(i.TEXTURE_2D,0,i.RGBA8,wt,mt,0,i.RGBA,i.UNSIGNED_BYTE,null),R.__width=wt,R.__height=mt),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,j,{width:wt,height:mt}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(et.length>0){if(rt&&ft){let nt=kt(et[0]);e.texStorage2D(i.TEXTURE_2D,Ut,I,nt.width,nt.height)}for(let nt=0,zt=et.length;nt<zt;nt++)Z=et[nt],rt?pt&&e.texSubImage2D(i.TEXTURE_2D,nt,0,0,at,yt,Z):e.texImage2D(i.TEXTURE_2D,nt,I,at,yt,Z);b.generateMipmaps=!1}else if(rt){if(ft){let nt=kt(j);e.texStorage2D(i.TEXTURE_2D,Ut,I,nt.width,nt.height)}pt&&e.texSubImage2D(i.TEXTURE_2D,0,0,0,at,yt,j)}else e.texImage2D(i.TEXTURE_2D,0,I,at,yt,j);E(b)&&b.mipmapsAutoUpdate===!0&&w(tt),ht.__version=ot.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function pn(R,b,V){if(b.image.length!==6)return;let tt=re(R,b),Q=b.source;e.bindTexture(i.TEXTURE_CUBE_MAP,R.__webglTexture,i.TEXTURE0+V);let ot=n.get(Q);if(Q.version!==ot.__version||tt===!0){e.activeTexture(i.TEXTURE0+V);let ht=$t.getPrimaries($t.workingColorSpace),K=b.colorSpace===di?null:$t.getPrimaries(b.colorSpace),j=b.colorSpace===di||ht===K?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),e.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,j);let at=b.isCompressedTexture||b.image[0].isCompressedTexture,yt=b.image[0]&&b.image[0].isDataTexture,I=[];for(let mt=0;mt<6;mt++)!at&&!yt?I[mt]=_(b.image[mt],!0,r.maxCubemapSize):I[mt]=yt?b.image[mt].image:b.image[mt],I[mt]=Dt(b,I[mt]);let Z=I[0],et=s.convert(b.format,b.colorSpace),rt=s.convert(b.type),ft=y(b.internalFormat,et,rt,b.normalized,b.colorSpace),pt=b.isVideoTexture!==!0,Ut=ot.__version===void 0||tt===!0,nt=Q.dataReady,zt=S(b,Z);Zt(i.TEXTURE_CUBE_MAP,b);let wt;if(b.isDepthTexture){if(ft=x(b.format===Zn,b.type),Ut)if(pt)e.texStorage2D(i.TEXTURE_CUBE_MAP,1,ft,Z.width,Z.height);else for(let mt=0;mt<6;mt++)e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,ft,Z.width,Z.height,0,et,rt,null)}else if(at){pt&&Ut&&e.texStorage2D(i.TEXTURE_CUBE_MAP,zt,ft,Z.width,Z.height);for(let mt=0;mt<6;mt++){wt=I[mt].mipmaps;for(let Gt=0;Gt<wt.length;Gt++){let Se=wt[Gt];b.format!==Un?et!==null?pt?nt&&e.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt,0,0,Se.width,Se.height,et,Se.data):e.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt,ft,Se.width,Se.height,0,Se.data):Lt("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt,0,0,Se.width,Se.height,et,rt,Se.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt,ft,Se.width,Se.height,0,et,rt,Se.data)}}}else{if(wt=b.mipmaps,pt&&Ut){wt.length>0&&zt++;let mt=kt(I[0]);e.texStorage2D(i.TEXTURE_CUBE_MAP,zt,ft,mt.width,mt.height)}for(let mt=0;mt<6;mt++)if(yt){pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,0,0,I[mt].width,I[mt].height,et,rt,I[mt].data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,ft,I[mt].width,I[mt].height,0,et,rt,I[mt].data);for(let Gt=0;Gt<wt.length;Gt++){let wn=wt[Gt].image[mt].image;pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt+1,0,0,wn.width,wn.height,et,rt,wn.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt+1,ft,wn.width,wn.height,0,et,rt,wn.data)}}else{pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,0,0,et,rt,I[mt]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,0,ft,et,rt,I[mt]);for(let Gt=0;Gt<wt.length;Gt++){let Se=wt[Gt];pt?nt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt+1,0,0,et,rt,Se.image[mt]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+mt,Gt+1,ft,et,rt,Se.image[mt])}}}E(b)&&b.mipmapsAutoUpdate===!0&&w(i.TEXTURE_CUBE_MAP),ot.__version=Q.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function pe(R,b,V,tt,Q,ot){let ht=s.convert(V.format,V.colorSpace),K=s.convert(V.type),j=y(V.internalFormat,ht,K,V.normalized,V.colorSpace),at=n.get(b),yt=n.get(V);if(yt.__renderTarget=b,!at.__hasExternalTextures){let I=Math.max(1,b.width>>ot),Z=Math.max(1,b.height>>ot);Q===i.TEXTURE_3D||Q===i.TEXTURE_2D_ARRAY?e.texImage3D(Q,ot,j,I,Z,b.depth,0,ht,K,null):e.texImage2D(Q,ot,j,I,Z,0,ht,K,null)}e.bindFramebuffer(i.FRAMEBUFFER,R),ct(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,tt,Q,yt.__webglTexture,0,ge(b)):(Q===i.TEXTURE_2D||Q>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&Q<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,tt,Q,yt.__webglTexture,ot),e.bindFramebuffer(i.FRAMEBUFFER,null)}function Sn(R,b,V){if(i.bindRenderbuffer(i.RENDERBUFFER,R),b.depthBuffer){let tt=b.depthTexture,Q=tt&&tt.isDepthTexture?tt.type:null,ot=x(b.stencilBuffer,Q),ht=b.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;ct(b)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ge(b),ot,b.width,b.height):V?i.renderbufferStorageMultisample(i.RENDERBUFFER,ge(b),ot,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,ot,b.width,b.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,ht,i.RENDERBUFFER,R)}else{let tt=b.textures;for(let Q=0;Q<tt.length;Q++){let ot=tt[Q],ht=s.convert(ot.format,ot.colorSpace),K=s.convert(ot.type),j=y(ot.internalFormat,ht,K,ot.normalized,ot.colorSpace);ct(b)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ge(b),j,b.width,b.height):V?i.renderbufferStorageMultisample(i.RENDERBUFFER,ge(b),j,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,j,b.width,b.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function Be(R,b,V){let tt=b.isWebGLCubeRenderTarget===!0;if(e.bindFramebuffer(i.FRAMEBUFFER,R),!(b.depthTexture&&b.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let Q=n.get(b.depthTexture);Q.__renderTarget=b;let ot=tt?b.depthTexture.image[0]:b.depthTexture.image;(!Q.__webglTexture||ot.width!==b.width||ot.height!==b.height)&&(ot.width=b.width,ot.height=b.height,b.depthTexture.needsUpdate=!0),tt?lt(b.depthTexture,0):it(b.depthTexture,0);let ht=Q.__webglTexture,K=ge(b),j=tt?i.TEXTURE_CUBE_MAP_POSITIVE_X+V:i.TEXTURE_2D,at=b.depthTexture.format===Zn?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(b.depthTexture.format===Xn)ct(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,at,j,ht,0,K):i.framebufferTexture2D(i.FRAMEBUFFER,at,j,ht,0);else if(b.depthTexture.format===Zn)ct(b)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,at,j,ht,0,K):i.framebufferTexture2D(i.FRAMEBUFFER,at,j,ht,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function sn(R){let b=n.get(R),V=R.isWebGLCubeRenderTarget===!0;if(b.__boundDepthTexture!==R.depthTexture){let tt=R.depthTexture;if(b.__depthDisposeCallback&&b.__depthDisposeCallback(),tt){let Q=()=>{delete b.__boundDepthTexture,delete b.__depthDisposeCallback,tt.removeEventListener("dispose",Q)};tt.addEventListener("dispose",Q),b.__depthDisposeCallback=Q}b.__boundDepthTexture=tt}if(R.depthTexture&&!b.__autoAllocateDepthBuffer)if(V)for(let tt=0;tt<6;tt++)Be(b.__webglFramebuffer[tt],R,tt);else R.texture.mipmaps.length>0?Be(b.__webglFramebuffer[0],R,0):Be(b.__webglFramebuffer,R,0);else if(V){b.__webglDepthbuffer=[];for(let tt=0;tt<6;tt++)if(e.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[tt]),b.__webglDepthbuffer[tt]===void 0)b.__webglDepthbuffer[tt]=i.createRenderbuffer(),Sn(b.__webglDepthbuffer[tt],R,!1);else{let Q=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ot=b.__webglDepthbuffer[tt];i.bindRenderbuffer(i.RENDERBUFFER,ot),i.framebufferRenderbuffer(i.FRAMEBUFFER,Q,i.RENDERBUFFER,ot)}}else if(R.texture.mipmaps.length>0?e.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[0]):e.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer),b.__webglDepthbuffer===void 0)b.__webglDepthbuffer=i.createRenderbuffer(),Sn(b.__webglDepthbuffer,R,!1);else{let Q=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ot=b.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,ot),i.framebufferRenderbuffer(i.FRAMEBUFFER,Q,i.RENDERBUFFER,ot)}e.bindFramebuffer(i.FRAMEBUFFER,null)}function mn(R,b,V){let tt=n.get(R);b!==void 0&&pe(tt.__webglFramebuffer,R,R.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),V!==void 0&&sn(R)}function gn(R){let b=R.texture,V=n.get(R),tt=n.get(b);R.addEventListener("dispose",L),P(R);let Q=R.textures,ot=R.isWebGLCubeRenderTarget===!0,ht=Q.length>1;if(ht||(tt.__webglTexture===void 0&&(tt.__webglTexture=i.createTexture()),tt.__version=b.version,o.memory.textures++),ot){V.__webglFramebuffer=[];for(let K=0;K<6;K++)if(b.mipmaps.length>0){V.__webglFramebuffer[K]=[];for(let j=0;j<b.mipmaps.length;j++)V.__webglFramebuffer[K][j]=i.createFramebuffer()}else V.__webglFramebuffer[K]=i.createFramebuffer()}else{if(b.mipmaps.length>0){V.__webglFramebuffer=[];for(let K=0;K<b.mipmaps.length;K++)V.__webglFramebuffer[K]=i.createFramebuffer()}else V.__webglFramebuffer=i.createFramebuffer();if(ht)for(let K=0,j=Q.length;K<j;K++){let at=n.get(Q[K]);at.__webglTexture===void 0&&(at.__webglTexture=i.createTexture(),o.memory.textures++)}if(R.samples>0&&ct(R)===!1){V.__webglMultisampledFramebuffer=i.createFramebuffer(),V.__webglColorRenderbuffer=[],e.bindFramebuffer(i.FRAMEBUFFER,V.__webglMultisampledFramebuffer);for(let K=0;K<Q.length;K++){let j=Q[K];V.__webglColorRenderbuffer[K]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,V.__webglColorRenderbuffer[K]);let at=s.convert(j.format,j.colorSpace),yt=s.convert(j.type),I=y(j.internalFormat,at,yt,j.normalized,j.colorSpace,R.isXRRenderTarget===!0),Z=ge(R);i.renderbufferStorageMultisample(i.RENDERBUFFER,Z,I,R.width,R.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+K,i.RENDERBUFFER,V.__webglColorRenderbuffer[K])}i.bindRenderbuffer(i.RENDERBUFFER,null),R.depthBuffer&&(V.__webglDepthRenderbuffer=i.createRenderbuffer(),Sn(V.__webglDepthRenderbuffer,R,!0)),e.bindFramebuffer(i.FRAMEBUFFER,null)}}if(ot){e.bindTexture(i.TEXTURE_CUBE_MAP,tt.__webglTexture),Zt(i.TEXTURE_CUBE_MAP,b);for(let K=0;K<6;K++)if(b.mipmaps.length>0)for(let j=0;j<b.mipmaps.length;j++)pe(V.__webglFramebuffer[K][j],R,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+K,j);else pe(V.__webglFramebuffer[K],R,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+K,0);E(b)?w(i.TEXTURE_CUBE_MAP):b.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),e.unbindTexture()}else if(ht){for(let K=0,j=Q.length;K<j;K++){let at=Q[K],yt=n.get(at),I=i.TEXTURE_2D;(R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(I=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(I,yt.__webglTexture),Zt(I,at),pe(V.__webglFramebuffer,R,at,i.COLOR_ATTACHMENT0+K,I,0),E(at)&&w(I)}e.unbindTexture()}else{let K=i.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(K=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(K,tt.__webglTexture),Zt(K,b),b.mipmaps.length>0)for(let j=0;j<b.mipmaps.length;j++)pe(V.__webglFramebuffer[j],R,b,i.COLOR_ATTACHMENT0,K,j);else pe(V.__webglFramebuffer,R,b,i.COLOR_ATTACHMENT0,K,0);E(b)?w(K):b.mipmaps.length>0&&i.texParameteri(K,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),e.unbindTexture()}R.depthBuffer&&sn(R)}function B(R){let b=R.textures;for(let V=0,tt=b.length;V<tt;V++){let Q=b[V];if(E(Q)&&Q.mipmapsAutoUpdate===!0){let ot=T(R),ht=n.get(Q).__webglTexture;e.bindTexture(ot,ht),w(ot),e.unbindTexture()}}}let xn=[];function me(R){if(R.samples>0){if(ct(R)===!1){let b=R.textures,V=R.width,tt=R.height,Q=i.COLOR_BUFFER_BIT,ot=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ht=n.get(R),K=b.length>1;if(K)for(let at=0;at<b.length;at++)e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.RENDERBUFFER,null),e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.TEXTURE_2D,null,0);e.bindFramebuffer(i.READ_FRAMEBUFFER,ht.__webglMultisampledFramebuffer),R.texture.mipmaps.length>0?e.bindFramebuffer(i.DRAW_FRAMEBUFFER,ht.__webglFramebuffer[0]):e.bindFramebuffer(i.DRAW_FRAMEBUFFER,ht.__webglFramebuffer);for(let at=0;at<b.length;at++){if(R.resolveDepthBuffer&&(R.depthBuffer&&(Q|=i.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&(Q|=i.STENCIL_BUFFER_BIT)),K){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,ht.__webglColorRenderbuffer[at]);let yt=n.get(b[at]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,yt,0)}i.blitFramebuffer(0,0,V,tt,0,0,V,tt,Q,i.NEAREST),l===!0&&(xn.length=0,xn.push(i.COLOR_ATTACHMENT0+at),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&xn.push(ot),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,xn))}if(e.bindFramebuffer(i.READ_FRAMEBUFFER,null),e.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),K)for(let at=0;at<b.length;at++){e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.RENDERBUFFER,ht.__webglColorRenderbuffer[at]);let yt=n.get(b[at]).__webglTexture;e.bindFramebuffer(i.FRAMEBUFFER,ht.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.TEXTURE_2D,yt,0)}e.bindFramebuffer(i.DRAW_FRAMEBUFFER,ht.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let b=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[b])}}}function ge(R){return Math.min(r.maxSamples,R.samples)}function ct(R){let b=n.get(R);return R.samples>0&&t.has("WEBGL_multisampled_render_to_texture")===!0&&b.__useRenderToTexture!==!1}function Re(R){let b=o.render.frame;h.get(R)!==b&&(h.set(R,b),R.update())}function Dt(R,b){let V=R.colorSpace,tt=R.format,Q=R.type;return R.isCompressedTexture===!0||R.isVideoTexture===!0||V!==bs&&V!==di&&($t.getTransfer(V)===ie?(tt!==Un||Q!==fn)&&Lt("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Nt("WebGLTextures: Unsupported texture color space:",V)),b}function kt(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=It,this.resetTextureUnits=J,this.getTextureUnits=st,this.setTextureUnits=xt,this.setTexture2D=it,this.setTexture2DArray=vt,this.setTexture3D=Tt,this.setTextureCube=lt,this.rebindTextures=mn,this.setupRenderTarget=gn,this.updateRenderTargetMipmap=B,this.updateMultisampleRenderTarget=me,this.setupDepthRenderbuffer=sn,this.setupFrameBufferTexture=pe,this.useMultisampledRTT=ct,this.dispose=z}function vb(i,t){function e(n,r=di){let s,o=$t.getTransfer(r);if(n===fn)return i.UNSIGNED_BYTE;if(n===za)return i.UNSIGNED_SHORT_4_4_4_4;if(n===Va)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Lh)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===Nh)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===Ph)return i.BYTE;if(n===Ih)return i.SHORT;if(n===Ur)return i.UNSIGNED_SHORT;if(n===ka)return i.INT;if(n===Nn)return i.UNSIGNED_INT;if(n===Mn)return i.FLOAT;if(n===Dn)return i.HALF_FLOAT;if(n===Dh)return i.ALPHA;if(n===Uh)return i.RGB;if(n===Un)return i.RGBA;if(n===Xn)return i.DEPTH_COMPONENT;if(n===Zn)return i.DEPTH_STENCIL;if(n===Oh)return i.RED;if(n===Ga)return i.RED_INTEGER;if(n===Pi)return i.RG;if(n===Ha)return i.RG_INTEGER;if(n===Wa)return i.RGBA_INTEGER;if(n===qs||n===Ys||n===$s||n===Zs)if(o===ie)if(s=t.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(n===qs)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Ys)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===$s)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===Zs)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=t.get("WEBGL_compressed_texture_s3tc"),s!==null){if(n===qs)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Ys)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===$s)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===Zs)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===Xa||n===qa||n===Ya||n===$a)if(s=t.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(n===Xa)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===qa)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===Ya)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===$a)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===Za||n===Ka||n===Ja||n===ja||n===Qa||n===Ks||n===tl)if(s=t.get("WEBGL_compressed_texture_etc"),s!==null){if(n===Za||n===Ka)return o===ie?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(n===Ja)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(n===ja)return s.COMPRESSED_R11_EAC;if(n===Qa)return s.COMPRESSED_SIGNED_R11_EAC;if(n===Ks)return s.COMPRESSED_RG11_EAC;if(n===tl)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===el||n===nl||n===il||n===rl||n===sl||n===ol||n===al||n===ll||n===cl||n===hl||n===ul||n===dl||n===fl||n===pl)if(s=t.get("WEBGL_compressed_texture_astc"),s!==null){if(n===el)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===nl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===il)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===rl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===sl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===ol)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===al)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===ll)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===cl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===hl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===ul)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===dl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===fl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===pl)return o===ie?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===ml||n===gl||n===xl)if(s=t.get("EXT_texture_compression_bptc"),s!==null){if(n===ml)return o===ie?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===gl)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===xl)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===vl||n===_l||n===Js||n===yl)if(s=t.get("EXT_texture_compression_rgtc"),s!==null){if(n===vl)return s.COMPRESSED_RED_RGTC1_EXT;if(n===_l)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Js)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===yl)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Qi?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:e}}var _b=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,yb=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,ru=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(t,e){if(this.texture===null){let n=new Us(t.texture);(t.depthNear!==e.depthNear||t.depthFar!==e.depthFar)&&(this.depthNear=t.depthNear,this.depthFar=t.depthFar),this.texture=n}}getMesh(t){if(this.texture!==null&&this.mesh===null){let e=t.cameras[0].viewport,n=new en({vertexShader:_b,fragmentShader:yb,uniforms:{depthColor:{value:this.texture},depthWidth:{value:e.z},depthHeight:{value:e.w}}});this.mesh=new Me(new $i(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},su=class extends Ln{constructor(t,e){super();let n=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,h=null,u=null,d=null,p=null,g=null,v=typeof XRWebGLBinding<"u",f=new ru,m={},_=e.getContextAttributes(),E=null,w=null,T=[],y=[],x=new Et,S=null,P=null,A=new Ie;A.viewport=new ae;let U=new Ie;U.viewport=new ae;let L=[A,U],N=new Oa,F=null,z=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(Y){let it=T[Y];return it===void 0&&(it=new Tr,T[Y]=it),it.getTargetRaySpace()},this.getControllerGrip=function(Y){let it=T[Y];return it===void 0&&(it=new Tr,T[Y]=it),it.getGripSpace()},this.getHand=function(Y){let it=T[Y];return it===void 0&&(it=new Tr,T[Y]=it),it.getHandSpace()};function X(Y){let it=y.indexOf(Y.inputSource);if(it===-1)return;let vt=T[it];vt!==void 0&&(vt.update(Y.inputSource,Y.frame,c||o),vt.dispatchEvent({type:Y.type,data:Y.inputSource}))}function k(){r.removeEventListener("select",X),r.removeEventListener("selectstart",X),r.removeEventListener("selectend",X),r.removeEventListener("squeeze",X),r.removeEventListener("squeezestart",X),r.removeEventListener("squeezeend",X),r.removeEventListener("end",k),r.removeEventListener("inputsourceschange",$);for(let Y=0;Y<T.length;Y++){let it=y[Y];it!==null&&(y[Y]=null,T[Y].disconnect(it))}F=null,z=null,f.reset();for(let Y in m)delete m[Y];if(t.setRenderTarget(E),p=null,d=null,u=null,r=null,w=null,It.stop(),n.isPresenting=!1,t.setPixelRatio(S),t.setSize(x.width,x.height,!1),P!==null){let Y=P.camera;Y.fov=P.fov,Y.zoom=P.zoom,Y.updateProjectionMatrix(),P=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(Y){s=Y,n.isPresenting===!0&&Lt("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(Y){a=Y,n.isPresenting===!0&&Lt("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(Y){c=Y},this.getBaseLayer=function(){return d!==null?d:p},this.getBinding=function(){return u===null&&v&&(u=new XRWebGLBinding(r,e)),u},this.getFrame=function(){return g},this.getSession=function(){return r},this.setSession=async function(Y){if(r=Y,r!==null){if(E=t.getRenderTarget(),r.addEventListener("select",X),r.addEventListener("selectstart",X),r.addEventListener("selectend",X),r.addEventListener("squeeze",X),r.addEventListener("squeezestart",X),r.addEventListener("squeezeend",X),r.addEventListener("end",k),r.addEventListener("inputsourceschange",$),_.xrCompatible!==!0&&await e.makeXRCompatible(),S=t.getPixelRatio(),t.getSize(x),v&&"createProjectionLayer"in XRWebGLBinding.prototype){let vt=null,Tt=null,lt=null;_.depth&&(lt=_.stencil?e.DEPTH24_STENCIL8:e.DEPTH_COMPONENT24,vt=_.stencil?Zn:Xn,Tt=_.stencil?Qi:Nn);let Ot={colorFormat:e.RGBA8,depthFormat:lt,scaleFactor:s};u=this.getBinding(),d=u.createProjectionLayer(Ot),r.updateRenderState({layers:[d]}),t.setPixelRatio(1),t.setSize(d.textureWidth,d.textureHeight,!1),w=new cn(d.textureWidth,d.textureHeight,{format:Un,type:fn,depthTexture:new hi(d.textureWidth,d.textureHeight,Tt,void 0,void 0,void 0,void 0,void 0,void 0,vt),stencilBuffer:_.stencil,colorSpace:t.outputColorSpace,samples:_.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let vt={antialias:_.antialias,alpha:!0,depth:_.depth,stencil:_.stencil,framebufferScaleFactor:s};p=new XRWebGLLayer(r,e,vt),r.updateRenderState({baseLayer:p}),t.setPixelRatio(1),t.setSize(p.framebufferWidth,p.framebufferHeight,!1),w=new cn(p.framebufferWidth,p.framebufferHeight,{format:Un,type:fn,colorSpace:t.outputColorSpace,stencilBuffer:_.stencil,resolveDepthBuffer:p.ignoreDepthValues===!1,resolveStencilBuffer:p.ignoreDepthValues===!1,storeMultisampledDepthBuffer:p.ignoreDepthValues===!1,storeMultisampledStencilBuffer:p.ignoreDepthValues===!1})}w.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),It.setContext(r),It.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return f.getDepthTexture()};function $(Y){for(let it=0;it<Y.removed.length;it++){let vt=Y.removed[it],Tt=y.indexOf(vt);Tt>=0&&(y[Tt]=null,T[Tt].disconnect(vt))}for(let it=0;it<Y.added.length;it++){let vt=Y.added[it],Tt=y.indexOf(vt);if(Tt===-1){for(let Ot=0;Ot<T.length;Ot++)if(Ot>=y.length){y.push(vt),Tt=Ot;break}else if(y[Ot]===null){y[Ot]=vt,Tt=Ot;break}if(Tt===-1)break}let lt=T[Tt];lt&&lt.connect(vt)}}function W(Y,it){it===null?Y.matrixWorld.copy(Y.matrix):Y.matrixWorld.multiplyMatrices(it.matrixWorld,Y.matrix),Y.matrixWorldInverse.copy(Y.matrixWorld).invert()}this.updateCamera=function(Y){if(r===null)return;let it=Y.near,vt=Y.far;f.texture!==null&&(f.depthNear>0&&(it=f.depthNear),f.depthFar>0&&(vt=f.depthFar)),N.near=U.near=A.near=it,N.far=U.far=A.far=vt,(F!==N.near||z!==N.far)&&(r.updateRenderState({depthNear:N.near,depthFar:N.far}),F=N.near,z=N.far),N.layers.mask=Y.layers.mask|6,A.layers.mask=N.layers.mask&-5,U.layers.mask=N.layers.mask&-3;let Tt=Y.parent,lt=N.cameras;W(N,Tt);for(let Ot=0;Ot<lt.length;Ot++)W(lt[Ot],Tt);N.projectionMatrix.copy(A.projectionMatrix),N.projectionMatrixInverse.copy(A.projectionMatrixInverse),P===null&&Y.isPerspectiveCamera&&(P={camera:Y,fov:Y.fov,zoom:Y.zoom}),J(Y,N,Tt)};function J(Y,it,vt){vt===null?Y.matrix.copy(it.matrixWorld):(Y.matrix.copy(vt.matrixWorld),Y.matrix.invert(),Y.matrix.multiply(it.matrixWorld)),Y.matrix.decompose(Y.position,Y.quaternion,Y.scale),Y.updateMatrixWorld(!0),Y.projectionMatrix.copy(it.projectionMatrix),Y.projectionMatrixInverse.copy(it.projectionMatrixInverse),Y.isPerspectiveCamera&&(Y.fov=wr*2*Math.atan(1/Y.projectionMatrix.elements[5]),Y.zoom=1)}this.getCamera=function(){return N},this.getFoveation=function(){if(!(d===null&&p===null))return l},this.setFoveation=function(Y){l=Y,d!==null&&(d.fixedFoveation=Y),p!==null&&p.fixedFoveation!==void 0&&(p.fixedFoveation=Y)},this.hasDepthSensing=function(){return f.texture!==null},this.getDepthSensingMesh=function(){return f.getMesh(N)},this.getCameraTexture=function(Y){return m[Y]};let st=null;function xt(Y,it){if(h=it.getViewerPose(c||o),g=it,h!==null){let vt=h.views;p!==null&&(t.setRenderTargetFramebuffer(w,p.framebuffer),t.setRenderTarget(w));let Tt=!1;vt.length!==N.cameras.length&&(N.cameras.length=0,Tt=!0);for(let Rt=0;Rt<vt.length;Rt++){let Zt=vt[Rt],re=null;if(p!==null)re=p.getViewport(Zt);else{let ye=u.getViewSubImage(d,Zt);re=ye.viewport,Rt===0&&(t.setRenderTargetTextures(w,ye.colorTexture,ye.depthStencilTexture),t.setRenderTarget(w))}let Vt=L[Rt];Vt===void 0&&(Vt=new Ie,Vt.layers.enable(Rt),Vt.viewport=new ae,L[Rt]=Vt),Vt.matrix.fromArray(Zt.transform.matrix),Vt.matrix.decompose(Vt.position,Vt.quaternion,Vt.scale),Vt.projectionMatrix.fromArray(Zt.projectionMatrix),Vt.projectionMatrixInverse.copy(Vt.projectionMatrix).invert(),Vt.viewport.set(re.x,re.y,re.width,re.height),Rt===0&&(N.matrix.copy(Vt.matrix),N.matrix.decompose(N.position,N.quaternion,N.scale)),Tt===!0&&N.cameras.push(Vt)}let lt=r.enabledFeatures;if(lt&&lt.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&v){u=n.getBinding();let Rt=u.getDepthInformation(vt[0]);Rt&&Rt.isValid&&Rt.texture&&f.init(Rt,r.renderState)}if(lt&&lt.includes("camera-access")&&v){t.state.unbindTexture(),u=n.getBinding();for(let Rt=0;Rt<vt.length;Rt++){let Zt=vt[Rt].camera;if(Zt){let re=m[Zt];re||(re=new Us,m[Zt]=re);let Vt=u.getCameraImage(Zt);re.sourceTexture=Vt}}}}for(let vt=0;vt<T.length;vt++){let Tt=y[vt],lt=T[vt];Tt!==null&&lt!==void 0&&lt.update(Tt,it,c||o)}st&&st(Y,it),it.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:it}),g=null}let It=new fp;It.setAnimationLoop(xt),this.setAnimationLoop=function(Y){st=Y},this.dispose=function(){}}},bb=new Kt,Sp=new Bt;Sp.set(-1,0,0,0,1,0,0,0,1);function Mb(i,t){function e(f,m){f.matrixAutoUpdate===!0&&f.updateMatrix(),m.value.copy(f.matrix)}function n(f,m){m.color.getRGB(f.fogColor.value,Xh(i)),m.isFog?(f.fogNear.value=m.near,f.fogFar.value=m.far):m.isFogExp2&&(f.fogDensity.value=m.density)}function r(f,m,_,E,w){m.isNodeMaterial?m.uniformsNeedUpdate=!1:m.isMeshBasicMaterial?s(f,m):m.isMeshLambertMaterial?(s(f,m),m.envMap&&(f.envMapIntensity.value=m.envMapIntensity)):m.isMeshToonMaterial?(s(f,m),u(f,m)):m.isMeshPhongMaterial?(s(f,m),h(f,m),m.envMap&&(f.envMapIntensity.value=m.envMapIntensity)):m.isMeshStandardMaterial?(s(f,m),d(f,m),m.isMeshPhysicalMaterial&&p(f,m,w)):m.isMeshMatcapMaterial?(s(f,m),g(f,m)):m.isMeshDepthMaterial?s(f,m):m.isMeshDistanceMaterial?(s(f,m),v(f,m)):m.isMeshNormalMaterial?s(f,m):m.isLineBasicMaterial?(o(f,m),m.isLineDashedMaterial&&a(f,m)):m.isPointsMaterial?l(f,m,_,E):m.isSpriteMaterial?c(f,m):m.isShadowMaterial?(f.color.value.copy(m.color),f.opacity.value=m.opacity):m.isShaderMaterial&&(m.uniformsNeedUpdate=!1)}function s(f,m){f.opacity.value=m.opacity,m.color&&f.diffuse.value.copy(m.color),m.emissive&&f.emissive.value.copy(m.emissive).multiplyScalar(m.emissiveIntensity),m.map&&(f.map.value=m.map,e(m.map,f.mapTransform)),m.alphaMap&&(f.alphaMap.value=m.alphaMap,e(m.alphaMap,f.alphaMapTransform)),m.bumpMap&&(f.bumpMap.value=m.bumpMap,e(m.bumpMap,f.bumpMapTransform),f.bumpScale.value=m.bumpScale,m.side===je&&(f.bumpScale.value*=-1)),m.normalMap&&(f.normalMap.value=m.normalMap,e(m.normalMap,f.normalMapTransform),f.normalScale.value.copy(m.normalScale),m.side===je&&f.normalScale.value.negate()),m.displacementMap&&(f.displacementMap.value=m.displacementMap,e(m.displacementMap,f.displacementMapTransform),f.displacementScale.value=m.displacementScale,f.displacementBias.value=m.displacementBias),m.emissiveMap&&(f.emissiveMap.value=m.emissiveMap,e(m.emissiveMap,f.emissiveMapTransform)),m.specularMap&&(f.specularMap.value=m.specularMap,e(m.specularMap,f.specularMapTransform)),m.alphaTest>0&&(f.alphaTest.value=m.alphaTest);let _=t.get(m),E=_.envMap,w=_.envMapRotation;E&&(f.envMap.value=E,f.envMapRotation.value.setFromMatrix4(bb.makeRotationFromEuler(w)).transpose(),E.isCubeTexture&&E.isRenderTargetTexture===!1&&f.envMapRotation.value.premultiply(Sp),f.reflectivity.value=m.reflectivity,f.ior.value=m.ior,f.refractionRatio.value=m.refractionRatio),m.lightMap&&(f.lightMap.value=m.lightMap,f.lightMapIntensity.value=m.lightMapIntensity,e(m.lightMap,f.lightMapTransform)),m.aoMap&&(f.aoMap.value=m.aoMap,f.aoMapIntensity.value=m.aoMapIntensity,e(m.aoMap,f.aoMapTransform))}function o(f,m){f.diffuse.value.copy(m.color),f.opacity.value=m.opacity,m.map&&(f.map.value=m.map,e(m.map,f.mapTransform))}function a(f,m){f.dashSize.value=m.dashSize,f.totalSize.value=m.dashSize+m.gapSize,f.scale.value=m.scale}function l(f,m,_,E){f.diffuse.value.copy(m.color),f.opacity.value=m.opacity,f.size.value=m.size*_,f.scale.value=E*.5,m.map&&(f.map.value=m.map,e(m.map,f.uvTransform)),m.alphaMap&&(f.alphaMap.value=m.alphaMap,e(m.alphaMap,f.alphaMapTransform)),m.alphaTest>0&&(f.alphaTest.value=m.alphaTest)}function c(f,m){f.diffuse.value.copy(m.color),f.opacity.value=m.opacity,f.rotation.value=m.rotation,m.map&&(f.map.value=m.map,e(m.map,f.mapTransform)),m.alphaMap&&(f.alphaMap.value=m.alphaMap,e(m.alphaMap,f.alphaMapTransform)),m.alphaTest>0&&(f.alphaTest.value=m.alphaTest)}function h(f,m){f.specular.value.copy(m.specular),f.shininess.value=Math.max(m.shininess,1e-4)}function u(f,m){m.gradientMap&&(f.gradientMap.value=m.gradientMap)}function d(f,m){f.metalness.value=m.metalness,m.metalnessMap&&(f.metalnessMap.value=m.metalnessMap,e(m.metalnessMap,f.metalnessMapTransform)),f.roughness.value=m.roughness,m.roughnessMap&&(f.roughnessMap.value=m.roughnessMap,e(m.roughnessMap,f.roughnessMapTransform)),m.envMap&&(f.envMapIntensity.value=m.envMapIntensity)}function p(f,m,_){f.ior.value=m.ior,m.diffuseRoughness>0&&(f.diffuseRoughness.value=m.diffuseRoughness,m.diffuseRoughnessMap&&(f.diffuseRoughnessMap.value=m.diffuseRoughnessMap,e(m.diffuseRoughnessMap,f.diffuseRoughnessMapTransform))),m.sheen>0&&(f.sheenColor.value.copy(m.sheenColor).multiplyScalar(m.sheen),f.sheenRoughness.value=m.sheenRoughness,m.sheenColorMap&&(f.sheenColorMap.value=m.sheenColorMap,e(m.sheenColorMap,f.sheenColorMapTransform)),m.sheenRoughnessMap&&(f.sheenRoughnessMap.value=m.sheenRoughnessMap,e(m.sheenRoughnessMap,f.sheenRoughnessMapTransform))),m.clearcoat>0&&(f.clearcoat.value=m.clearcoat,f.clearcoatRoughness.value=m.clearcoatRoughness,m.clearcoatMap&&(f.clearcoatMap.value=m.clearcoatMap,e(m.clearcoatMap,f.clearcoatMapTransform)),m.clearcoatRoughnessMap&&(f.clearcoatRoughnessMap.value=m.clearcoatRoughnessMap,e(m.clearcoatRoughnessMap,f.clearcoatRoughnessMapTransform)),m.clearcoatNormalMap&&(f.clearcoatNormalMap.value=m.clearcoatNormalMap,e(m.clearcoatNormalMap,f.clearcoatNormalMapTransform),f.clearcoatNormalScale.value.copy(m.clearcoatNormalScale),m.side===je&&f.clearcoatNormalScale.value.negate())),m.dispersion>0&&(f.dispersion.value=m.dispersion),m.retroreflectivity>0&&(f.retroreflectivity.value=m.retroreflectivity),m.iridescence>0&&(f.iridescence.value=m.iridescence,f.iridescenceIOR.value=m.iridescenceIOR,f.iridescenceThicknessMinimum.value=m.iridescenceThicknessMinimum,f.iridescenceThicknessMaximum.value=m.iridescenceThicknessMaximum,m.iridescenceMap&&(f.iridescenceMap.value=m.iridescenceMap,e(m.iridescenceMap,f.iridescenceMapTransform)),m.iridescenceThicknessMap&&(f.iridescenceThicknessMap.value=m.iridescenceThicknessMap,e(m.iridescenceThicknessMap,f.iridescenceThicknessMapTransform))),m.transmission>0&&(f.transmission.value=m.transmission,f.transmissionSamplerMap.value=_.texture,f.transmissionSamplerSize.value.set(_.width,_.height),m.transmissionMap&&(f.transmissionMap.value=m.transmissionMap,e(m.transmissionMap,f.transmissionMapTransform)),f.thickness.value=m.thickness,m.thicknessMap&&(f.thicknessMap.value=m.thicknessMap,e(m.thicknessMap,f.thicknessMapTransform)),f.attenuationDistance.value=m.attenuationDistance,f.attenuationColor.value.copy(m.attenuationColor)),m.anisotropy>0&&(f.anisotropyVector.value.set(m.anisotropy*Math.cos(m.anisotropyRotation),m.anisotropy*Math.sin(m.anisotropyRotation)),m.anisotropyMap&&(f.anisotropyMap.value=m.anisotropyMap,e(m.anisotropyMap,f.anisotropyMapTransform))),f.specularIntensity.value=m.specularIntensity,f.specularColor.value.copy(m.specularColor),m.specularColorMap&&(f.specularColorMap.value=m.specularColorMap,e(m.specularColorMap,f.specularColorMapTransform)),m.specularIntensityMap&&(f.specularIntensityMap.value=m.specularIntensityMap,e(m.specularIntensityMap,f.specularIntensityMapTransform))}function g(f,m){m.matcap&&(f.matcap.value=m.matcap)}function v(f,m){let _=t.get(m).light;f.referencePosition.value.setFromMatrixPosition(_.matrixWorld),f.nearDistance.value=_.shadow.camera.near,f.farDistance.value=_.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:r}}function Sb(i,t,e,n){let r={},s={};function o(_,E){let w=E.program;n.uniformBlockBinding(_,w,r[_.id])}function a(_,E){let w=r[_.id];w===void 0&&(g(_),w=l(_),r[_.id]=w,_.addEventListener("dispose",f));let T=E.program;n.updateUBOMapping(_,T);let y=t.render.frame;s[_.id]!==y&&(c(_),s[_.id]=y)}function l(_){let E=i.createBuffer(),w=_.__size,T=_.usage;return i.bindBuffer(i.UNIFORM_BUFFER,E),i.bufferData(i.UNIFORM_BUFFER,w,T),i.bindBuffer(i.UNIFORM_BUFFER,null),E}function c(_){let E=r[_.id],w=_.uniforms,T=_.__cache;i.bindBuffer(i.UNIFORM_BUFFER,E);for(let y=0,x=w.length;y<x;y++){let S=w[y];if(Array.isArray(S))for(let P=0,A=S.length;P<A;P++)h(S[P],y,P,T);else h(S,y,0,T)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(_,E,w,T){if(d(_,E,w,T)===!0){let y=_.__offset,x=_.value;if(Array.isArray(x)){let S=0;for(let P=0;P<x.length;P++){let A=x[P],U=v(A,!0);u(A,_.__data,S),S+=U.storage/Float32Array.BYTES_PER_ELEMENT}}else u(x,_.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,y,_.__data)}}function u(_,E,w){typeof _=="number"||typeof _=="boolean"?E[w]=_:_.isMatrix3?(E[w]=_.elements[0],E[w+1]=_.elements[1],E[w+2]=_.elements[2],E[w+3]=0,E[w+4]=_.elements[3],E[w+5]=_.elements[4],E[w+6]=_.elements[5],E[w+7]=0,E[w+8]=_.elements[6],E[w+9]=_.elements[7],E[w+10]=_.elements[8],E[w+11]=0):ArrayBuffer.isView(_)?E.set(_.subarray(0,E.length-w),w):_.toArray(E,w)}function d(_,E,w,T){let y=_.value,x=E+"_"+w;if(Array.isArray(y)){T[x]===void 0&&(T[x]=[]);let S=T[x],P=!1;for(let A=0;A<y.length;A++)p(y[A],S,A)===!0&&(P=!0);return P}return p(y,T,x)}function p(_,E,w){if(E[w]===void 0)return typeof _=="number"||typeof _=="boolean"?E[w]=_:ArrayBuffer.isView(_)?E[w]=_.slice():E[w]=_.clone(),!0;{let T=E[w];if(typeof _=="number"||typeof _=="boolean"){if(T!==_)return E[w]=_,!0}else{if(ArrayBuffer.isView(_))return!0;if(T.equals(_)===!1)return T.copy(_),!0}}return!1}function g(_){let E=_.uniforms,w=0,T=16;for(let x=0,S=E.length;x<S;x++){let P=Array.isArray(E[x])?E[x]:[E[x]];for(let A=0,U=P.length;A<U;A++){let L=P[A],N=Array.isArray(L.value)?L.value:[L.value],F=Array.isArray(E[x])||Array.isArray(L.value),z=w;for(let k=0,$=N.length;k<$;k++){let W=N[k],J=v(W,F),st=w%T,xt=st%J.boundary,It=st+xt;w+=xt,It!==0&&T-It<J.storage&&(w+=T-It),k===0&&(z=w),w+=J.storage}let X=L.type==="int"?Int32Array:L.type==="uint"?Uint32Array:Float32Array;L.__data=new X((w-z)/Float32Array.BYTES_PER_ELEMENT),L.__offset=z}}let y=w%T;return y>0&&(w+=T-y),_.__size=w,_.__cache={},this}function v(_,E){let w={boundary:0,storage:0};return typeof _=="number"||typeof _=="boolean"?(w.boundary=4,w.storage=4):_.isVector2?(w.boundary=8,w.storage=8):_.isVector3||_.isColor?(w.boundary=16,w.storage=12):_.isVector4?(w.boundary=16,w.storage=16):_.isMatrix3?(w.boundary=16,w.storage=48):_.isMatrix4?(w.boundary=16,w.storage=64):_.isTexture?Lt("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(_)?(w.boundary=16,w.storage=_.byteLength):Lt("WebGLRenderer: Unsupported uniform value type.",_),E===!0&&(w.boundary=16,w.storage=Math.ceil(w.storage/16)*16),w}function f(_){let E=_.target;E.removeEventListener("dispose",f),i.deleteBuffer(r[E.id]),delete r[E.id],delete s[E.id]}function m(){for(let _ in r)i.deleteBuffer(r[_]);r={},s={}}return{bind:o,update:a,dispose:m}}var wb=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Kn=null;function Eb(){return Kn===null&&(Kn=new xa(wb,16,16,Pi,Dn),Kn.name="DFG_LUT",Kn.minFilter=Je,Kn.magFilter=Je,Kn.wrapS=Hn,Kn.wrapT=Hn,Kn.generateMipmaps=!1,Kn.needsUpdate=!0),Kn}var Tl=class{constructor(t={}){let{canvas:e=Of(),context:n=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:u=!1,reversedDepthBuffer:d=!1,outputBufferType:p=fn}=t;this.isWebGLRenderer=!0;let g;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");g=n.getContextAttributes().alpha}else g=o;let v=p,f=new Set([Wa,Ha,Ga]),m=new Set([fn,Nn,Ur,Qi,za,Va]),_=new Uint32Array(4),E=new Int32Array(4),w={textures:[],min:[],max:[],resolution:[],intensity:[]},T=null,y=null,x=[],S=[],P=null;this.domElement=e,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=$n,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let A=this,U=!1,L=null,N=null,F=null,z=null;this._outputColorSpace=Ze;let X=0,k=0,$=null,W=-1,J=null,st=new ae,xt=new ae,It=null,Y=new qt(0),it=0,vt=e.width,Tt=e.height,lt=1,Ot=null,he=null,Rt=new ae(0,0,vt,Tt),Zt=new ae(0,0,vt,Tt),re=!1,Vt=new Yi,ye=new va,xe=!1,pn=!1,pe=new Kt,Sn=new D,Be=new ae,sn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},mn=!1;function gn(){return $===null?lt:1}let B=n;function xn(M,O){return e.getContext(M,O)}let me,ge,ct,Re,Dt,kt,R,b,V,tt,Q,ot,ht,K,j,at,yt,I,Z,et,rt,ft,pt;try{let M={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:u};if("setAttribute"in e&&e.setAttribute("data-engine",`three.js r${"188"}`),e.addEventListener("webglcontextlost",zt,!1),e.addEventListener("webglcontextrestored",wt,!1),e.addEventListener("webglcontextcreationerror",mt,!1),B===null){let O="webgl2";if(B=xn(O,M),B===null)throw xn(O)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Ut()}catch(M){throw e.removeEventListener("webglcontextlost",zt,!1),e.removeEventListener("webglcontextrestored",wt,!1),e.removeEventListener("webglcontextcreationerror",mt,!1),Nt("WebGLRenderer: "+M.message),M}function Ut(){me=new O_(B),me.init(),rt=new vb(B,me),ge=new E_(B,me,t,rt),ct=new gb(B,me),ge.reversedDepthBuffer&&d&&ct.buffers.depth.setReversed(!0),N=B.createFramebuffer(),F=B.createFramebuffer(),z=B.createFramebuffer(),Re=new k_(B),Dt=new nb,kt=new xb(B,me,ct,Dt,ge,rt,Re),R=new U_(A),b=new B0(B),ft=new S_(B,b),V=new F_(B,b,Re,ft),tt=new V_(B,V,b,ft,Re),I=new z_(B,ge,kt),j=new T_(Dt),Q=new eb(A,R,me,ge,ft,j),ot=new Mb(A,Dt),ht=new rb,K=new hb(me),yt=new M_(A,R,ct,tt,g,l),at=new mb(A,tt,ge),pt=new Sb(B,Re,ge,ct),Z=new w_(B,me,Re),et=new B_(B,me,Re),Re.programs=Q.programs,A.capabilities=ge,A.extensions=me,A.properties=Dt,A.renderLists=ht,A.shadowMap=at,A.state=ct,A.info=Re}v!==fn&&(P=new H_(v,e.width,e.height,a,r,s));let nt=new su(A,B);this.xr=nt,this.getContext=function(){return B},this.getContextAttributes=function(){return B.getContextAttributes()},this.forceContextLoss=function(){let M=me.get("WEBGL_lose_context");M&&M.loseContext()},this.forceContextRestore=function(){let M=me.get("WEBGL_lose_context");M&&M.restoreContext()},this.getPixelRatio=function(){return lt},this.setPixelRatio=function(M){M===void 0||M===lt||(lt=M,this.setSize(vt,Tt,!1))},this.getSize=function(M){return M.set(vt,Tt)},this.setSize=function(M,O,q=!0){if(nt.isPresenting){Lt("WebGLRenderer: Can't change size while VR device is presenting.");return}vt=M,Tt=O,e.width=Math.floor(M*lt),e.height=Math.floor(O*lt),q===!0&&(e.style.width=M+"px",e.style.height=O+"px"),P!==null&&P.setSize(e.width,e.height),this.setViewport(0,0,M,O)},this.getDrawingBufferSize=function(M){return M.set(vt*lt,Tt*lt).floor()},this.setDrawingBufferSize=function(M,O,q){vt=M,Tt=O,lt=q,e.width=Math.floor(M*q),e.height=Math.floor(O*q),P!==null&&P.setSize(e.width,e.height),this.setViewport(0,0,M,O)},this.setEffects=function(M){if(v===fn){Nt("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(M){for(let O=0;O<M.length;O++)if(M[O].isOutputPass===!0){Lt("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}P.setEffects(M||[])},this.getCurrentViewport=function(M){return M.copy(st)},this.getViewport=function(M){return M.copy(Rt)},this.setViewport=function(M,O,q,G){M.isVector4?Rt.set(M.x,M.y,M.z,M.w):Rt.set(M,O,q,G),ct.viewport(st.copy(Rt).multiplyScalar(gn()).round())},this.getScissor=function(M){return M.copy(Zt)},this.setScissor=function(M,O,q,G){M.isVector4?Zt.set(M.x,M.y,M.z,M.w):Zt.set(M,O,q,G),ct.scissor(xt.copy(Zt).multiplyScalar(gn()).round())},this.getScissorTest=function(){return re},this.setScissorTest=function(M){ct.setScissorTest(re=M)},this.setOpaqueSort=function(M){Ot=M},this.setTransparentSort=function(M){he=M},this.getClearColor=function(M){return M.copy(yt.getClearColor())},this.setClearColor=function(){yt.setClearColor(...arguments)},this.getClearAlpha=function(){return yt.getClearAlpha()},this.setClearAlpha=function(){yt.setClearAlpha(...arguments)},this.clear=function(M=!0,O=!0,q=!0){let G=0;if(M){let H=!1;if($!==null){let ut=$.texture.format;H=f.has(ut)}if(H){let ut=$.texture.type,bt=m.has(ut),dt=yt.getClearColor(),_t=yt.getClearAlpha(),Ct=dt.r,Ft=dt.g,Yt=dt.b;bt?(_[0]=Ct,_[1]=Ft,_[2]=Yt,_[3]=_t,B.clearBufferuiv(B.COLOR,0,_)):(E[0]=Ct,E[1]=Ft,E[2]=Yt,E[3]=_t,B.clearBufferiv(B.COLOR,0,E))}else G|=B.COLOR_BUFFER_BIT}O&&(G|=B.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),q&&(G|=B.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),G!==0&&B.clear(G)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(M){M.setRenderer(this),L=M},this.dispose=function(){e.removeEventListener("webglcontextlost",zt,!1),e.removeEventListener("webglcontextrestored",wt,!1),e.removeEventListener("webglcontextcreationerror",mt,!1),P!==null&&P.dispose(),yt.dispose(),ht.dispose(),K.dispose(),kt.dispose(),Dt.dispose(),R.dispose(),tt.dispose(),V.dispose(),ft.dispose(),pt.dispose(),Q.dispose(),nt.dispose(),nt.removeEventListener("sessionstart",Hu),nt.removeEventListener("sessionend",Wu),Oi.stop()};function zt(M){M.preventDefault(),Gh("WebGLRenderer: Context Lost."),U=!0}function wt(){Gh("WebGLRenderer: Context Restored."),U=!1;let M=Re.autoReset,O=at.enabled,q=at.autoUpdate,G=at.needsUpdate,H=at.type;Ut(),Re.autoReset=M,at.enabled=O,at.autoUpdate=q,at.needsUpdate=G,at.type=H}function mt(M){Nt("WebGLRenderer: A WebGL context could not be created. Reason: ",M.statusMessage)}function Gt(M){let O=M.target;O.removeEventListener("dispose",Gt),Se(O)}function Se(M){wn(M),Dt.remove(M)}function wn(M){let O=Dt.get(M).programs;O!==void 0&&(O.forEach(function(q){Q.releaseProgram(q)}),(M.isShaderMaterial||M.isNodeMaterial)&&Q.releaseShaderCache(M))}this.renderBufferDirect=function(M,O,q,G,H,ut){O===null&&(O=sn);let bt=H.isMesh&&H.matrixWorld.determinantAffine()<0,dt=Qm(M,O,q,G,H);ct.setMaterial(G,bt);let _t=q.index,Ct=1;if(G.wireframe===!0){if(_t=V.getWireframeAttribute(q),_t===void 0)return;Ct=2}let Ft=q.drawRange,Yt=q.attributes.position,St=Ft.start*Ct,Xt=(Ft.start+Ft.count)*Ct;ut!==null&&(St=Math.max(St,ut.start*Ct),Xt=Math.min(Xt,(ut.start+ut.count)*Ct)),_t!==null?(St=Math.max(St,0),Xt=Math.min(Xt,_t.count)):Yt!=null&&(St=Math.max(St,0),Xt=Math.min(Xt,Yt.count));let ve=Xt-St;if(ve<0||ve===1/0)return;ft.setup(H,G,dt,q,_t);let le,oe=Z;if(_t!==null&&(le=b.get(_t),oe=et,oe.setIndex(le)),H.isMesh)G.wireframe===!0?(ct.setLineWidth(G.wireframeLinewidth*gn()),oe.setMode(B.LINES)):oe.setMode(B.TRIANGLES);else if(H.isLine){let ke=G.linewidth;ke===void 0&&(ke=1),ct.setLineWidth(ke*gn()),H.isLineSegments?oe.setMode(B.LINES):H.isLineLoop?oe.setMode(B.LINE_LOOP):oe.setMode(B.LINE_STRIP)}else H.isPoints?oe.setMode(B.POINTS):H.isSprite&&oe.setMode(B.TRIANGLES);if(H.isBatchedMesh)if(me.get("WEBGL_multi_draw"))oe.renderMultiDraw(H._multiDrawStarts,H._multiDrawCounts,H._multiDrawCount);else{let ke=H._multiDrawStarts,Mt=H._multiDrawCounts,$e=H._multiDrawCount,te=_t?b.get(_t).bytesPerElement:1,Fi=Dt.get(G).currentProgram.getUniforms();for(let ze=0;ze<$e;ze++)Fi.setValue(B,"_gl_DrawID",ze),oe.render(ke[ze]/te,Mt[ze])}else if(H.isInstancedMesh)oe.renderInstances(St,ve,H.count);else if(q.isInstancedBufferGeometry){let ke=q._maxInstanceCount!==void 0?q._maxInstanceCount:1/0,Mt=Math.min(q.instanceCount,ke);oe.renderInstances(St,ve,Mt)}else oe.render(St,ve)};function Gu(M,O,q,G){L!==null&&M.isNodeMaterial&&L.setObject(G,M),xe===!0&&j.setState(M,q,!1),M.transparent===!0&&M.side===Yn&&M.forceSinglePass===!1?(M.side=je,M.needsUpdate=!0,ls(M,O,G),M.side=Ri,M.needsUpdate=!0,ls(M,O,G),M.side=Yn):ls(M,O,G)}this.compile=function(M,O,q=null){q===null&&(q=M),L!==null&&L.renderStart(M,O,q),y=K.get(q),y.init(O),S.push(y),q.traverseVisible(function(H){H.isLight&&H.layers.test(O.layers)&&(y.pushLight(H),H.castShadow&&y.pushShadow(H))}),M!==q&&M.traverseVisible(function(H){H.isLight&&H.layers.test(O.layers)&&(y.pushLight(H),H.castShadow&&y.pushShadow(H))}),y.setupLights(),L!==null&&L.updateLights(y.state.lightsArray),pn=this.localClippingEnabled,xe=j.init(this.clippingPlanes,pn),xe===!0&&j.setGlobalState(this.clippingPlanes,O),L!==null&&at.render(y.state.shadowsArray,q,O);let G=new Set;return M.traverse(function(H){if(!(H.isMesh||H.isPoints||H.isLine||H.isSprite))return;let ut=H.material;if(ut)if(Array.isArray(ut))for(let bt=0;bt<ut.length;bt++){let dt=ut[bt];Gu(dt,q,O,H),G.add(dt)}else Gu(ut,q,O,H),G.add(ut)}),y=S.pop(),L!==null&&L.renderEnd(),G},this.compileAsync=function(M,O,q=null){let G=this.compile(M,O,q);return new Promise(H=>{function ut(){if(G.forEach(function(bt){let _t=Dt.get(bt).currentProgram;(_t===void 0||_t.isReady())&&G.delete(bt)}),G.size===0){H(M);return}setTimeout(ut,10)}me.get("KHR_parallel_shader_compile")!==null?ut():setTimeout(ut,10)})};let Sc=null;function Jm(M){Sc&&Sc(M)}function Hu(){Oi.stop()}function Wu(){Oi.start()}let Oi=new fp;Oi.setAnimationLoop(Jm),typeof self<"u"&&Oi.setContext(self),this.setAnimationLoop=function(M){Sc=M,nt.setAnimationLoop(M),M===null?Oi.stop():Oi.start()},nt.addEventListener("sessionstart",Hu),nt.addEventListener("sessionend",Wu),this.render=function(M,O){if(O!==void 0&&O.isCamera!==!0){Nt("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(U===!0)return;L!==null&&L.renderStart(M,O);let q=nt.enabled===!0&&nt.isPresenting===!0,G=P!==null&&($===null||q)&&P.begin(A,$);if(M.matrixWorldAutoUpdate===!0&&M.updateMatrixWorld(),O.parent===null&&O.matrixWorldAutoUpdate===!0&&O.updateMatrixWorld(),nt.enabled===!0&&nt.isPresenting===!0&&(P===null||P.isCompositing()===!1)&&(nt.cameraAutoUpdate===!0&&nt.updateCamera(O),O=nt.getCamera()),M.isScene===!0&&M.onBeforeRender(A,M,O,$),y=K.get(M,S.length),y.init(O),y.state.textureUnits=kt.getTextureUnits(),S.push(y),pe.multiplyMatrices(O.projectionMatrix,O.matrixWorldInverse),O.isArrayCamera?ye.setFromArrayCamera(O):Vt.setFromProjectionMatrix(pe,yn,O.reversedDepth),pn=this.localClippingEnabled,xe=j.init(this.clippingPlanes,pn),T=ht.get(M,x.length),T.init(),x.push(T),this.info.render.frame++,nt.enabled===!0&&nt.isPresenting===!0){let bt=A.xr.getDepthSensingMesh();bt!==null&&wc(bt,O,-1/0,A.sortObjects)}wc(M,O,0,A.sortObjects),T.finish(),L!==null&&L.updateLights(y.state.lightsArray),A.sortObjects===!0&&T.sort(Ot,he),mn=nt.enabled===!1||nt.isPresenting===!1||nt.hasDepthSensing()===!1,mn&&yt.addToRenderList(T,M),this.info.autoReset===!0&&this.info.reset(),xe===!0&&j.beginShadows();let H=y.state.shadowsArray;if(at.render(H,M,O),xe===!0&&j.endShadows(),(G&&P.hasRenderPass())===!1){let bt=T.opaque,dt=T.transmissive;if(y.setupLights(),O.isArrayCamera){let _t=O.cameras;if(dt.length>0)for(let Ct=0,Ft=_t.length;Ct<Ft;Ct++){let Yt=_t[Ct];qu(bt,dt,M,Yt)}mn&&yt.render(M);for(let Ct=0,Ft=_t.length;Ct<Ft;Ct++){let Yt=_t[Ct];Xu(T,M,Yt,Yt.viewport)}}else dt.length>0&&qu(bt,dt,M,O),mn&&yt.render(M),Xu(T,M,O)}$!==null&&k===0&&(kt.updateMultisampleRenderTarget($),kt.updateRenderTargetMipmap($)),G&&P.end(A),M.isScene===!0&&M.onAfterRender(A,M,O),ft.resetDefaultState(),W=-1,J=null,S.pop(),S.length>0?(y=S[S.length-1],kt.setTextureUnits(y.state.textureUnits),xe===!0&&j.setGlobalState(A.clippingPlanes,y.state.camera)):y=null,x.pop(),x.length>0?T=x[x.length-1]:T=null,L!==null&&L.renderEnd()};function wc(M,O,q,G){if(M.visible===!1)return;if(M.layers.test(O.layers)){if(M.isGroup)q=M.renderOrder;else if(M.isLOD)M.autoUpdate===!0&&M.update(O);else if(M.isLight)y.pushLight(M),M.castShadow&&y.pushShadow(M);else if(M.isSprite){let bt=O.isArrayCamera?ye:Vt;if(!M.frustumCulled||M.intersectsFrustum(bt)){G&&Be.setFromMatrixPosition(M.matrixWorld).applyMatrix4(pe);let dt=tt.update(M),_t=M.material;_t.visible&&T.push(M,dt,_t,q,Be.z,null,O)}}else if(M.isMesh||M.isLine||M.isPoints){let bt=O.isArrayCamera?ye:Vt;if(!M.frustumCulled||M.intersectsFrustum(bt)){let dt=tt.update(M),_t=M.material;if(G&&(M.boundingSphere!==void 0?(M.boundingSphere===null&&M.computeBoundingSphere(),Be.copy(M.boundingSphere.center)):(dt.boundingSphere===null&&dt.computeBoundingSphere(),Be.copy(dt.boundingSphere.center)),Be.applyMatrix4(M.matrixWorld).applyMatrix4(pe)),Array.isArray(_t)){let Ct=dt.groups;for(let Ft=0,Yt=Ct.length;Ft<Yt;Ft++){let St=Ct[Ft],Xt=_t[St.materialIndex];Xt&&Xt.visible&&T.push(M,dt,Xt,q,Be.z,St,O)}}else _t.visible&&T.push(M,dt,_t,q,Be.z,null,O)}}}let ut=M.children;for(let bt=0,dt=ut.length;bt<dt;bt++)wc(ut[bt],O,q,G)}function Xu(M,O,q,G){let{opaque:H,transmissive:ut,transparent:bt}=M;y.setupLightsView(q),xe===!0&&j.setGlobalState(A.clippingPlanes,q),G&&ct.viewport(st.copy(G)),H.length>0&&po(H,O,q),ut.length>0&&po(ut,O,q),bt.length>0&&po(bt,O,q),ct.buffers.depth.setTest(!0),ct.buffers.depth.setMask(!0),ct.buffers.color.setMask(!0),ct.setPolygonOffset(!1)}function qu(M,O,q,G){if((q.isScene===!0?q.overrideMaterial:null)!==null)return;if(y.state.transmissionRenderTarget[G.id]===void 0){let St=me.has("EXT_color_buffer_half_float")||me.has("EXT_color_buffer_float");y.state.transmissionRenderTarget[G.id]=new cn(1,1,{generateMipmaps:!0,type:St?Dn:fn,minFilter:ji,samples:Math.max(4,ge.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:$t.workingColorSpace})}let ut=y.state.transmissionRenderTarget[G.id],bt=G.viewport||st;ut.setSize(bt.z*A.transmissionResolutionScale,bt.w*A.transmissionResolutionScale);let dt=A.getRenderTarget(),_t=A.getActiveCubeFace(),Ct=A.getActiveMipmapLevel();A.setRenderTarget(ut),A.getClearColor(Y),it=A.getClearAlpha(),it<1&&A.setClearColor(16777215,.5),A.clear(),mn&&yt.render(q);let Ft=A.toneMapping;A.toneMapping=$n;let Yt=G.viewport;if(G.viewport!==void 0&&(G.viewport=void 0),y.setupLightsView(G),xe===!0&&j.setGlobalState(A.clippingPlanes,G),po(M,q,G),kt.updateMultisampleRenderTarget(ut),kt.updateRenderTargetMipmap(ut),me.has("WEBGL_multisampled_render_to_texture")===!1){let St=!1;for(let Xt=0,ve=O.length;Xt<ve;Xt++){let le=O[Xt],{object:oe,geometry:ke,material:Mt,group:$e}=le;if(Mt.side===Yn&&oe.layers.test(G.layers)){let te=Mt.side;Mt.side=je,Mt.needsUpdate=!0,Yu(oe,q,G,ke,Mt,$e),Mt.side=te,Mt.needsUpdate=!0,St=!0}}St===!0&&(kt.updateMultisampleRenderTarget(ut),kt.updateRenderTargetMipmap(ut))}A.setRenderTarget(dt,_t,Ct),A.setClearColor(Y,it),Yt!==void 0&&(G.viewport=Yt),A.toneMapping=Ft}function po(M,O,q){let G=O.isScene===!0?O.overrideMaterial:null;for(let H=0,ut=M.length;H<ut;H++){let bt=M[H],{object:dt,geometry:_t,group:Ct}=bt,Ft=bt.material;Ft.allowOverride===!0&&G!==null&&(Ft=G),dt.layers.test(q.layers)&&Yu(dt,O,q,_t,Ft,Ct)}}function Yu(M,O,q,G,H,ut){L!==null&&H.isNodeMaterial&&L.setObject(M,H),M.onBeforeRender(A,O,q,G,H,ut),M.modelViewMatrix.multiplyMatrices(q.matrixWorldInverse,M.matrixWorld),M.normalMatrix.getNormalMatrix(M.modelViewMatrix),H.onBeforeRender(A,O,q,G,M,ut),H.transparent===!0&&H.side===Yn&&H.forceSinglePass===!1?(H.side=je,H.needsUpdate=!0,A.renderBufferDirect(q,O,G,H,M,ut),H.side=Ri,H.needsUpdate=!0,A.renderBufferDirect(q,O,G,H,M,ut),H.side=Yn):A.renderBufferDirect(q,O,G,H,M,ut),M.onAfterRender(A,O,q,G,H,ut)}function $u(M){let O=0;for(let q of M)q.texture!==null&&O++;return O}function ls(M,O,q){O.isScene!==!0&&(O=sn);let G=Dt.get(M),H=y.state.lights,ut=y.state.shadowsArray,bt=H.state.version,dt=Q.getParameters(M,H.state,ut,O,q,y.state.lightProbeGridArray),_t=Q.getProgramCacheKey(dt),Ct=G.programs;G.environment=M.isMeshStandardMaterial||M.isMeshLambertMaterial||M.isMeshPhongMaterial?O.environment:null,G.fog=O.fog;let Ft=M.isMeshStandardMaterial||M.isMeshLambertMaterial&&!M.envMap||M.isMeshPhongMaterial&&!M.envMap;G.envMap=R.get(M.envMap||G.environment,Ft),G.envMapRotation=G.environment!==null&&M.envMap===null?O.environmentRotation:M.envMapRotation,Ct===void 0&&(M.addEventListener("dispose",Gt),Ct=new Map,G.programs=Ct,G.programVariants=new Map);let Yt=Ct.get(_t);if(Yt!==void 0){if(G.currentProgram===Yt&&G.lightsStateVersion===bt)return Ku(M,dt),Yt}else dt.uniforms=Q.getUniforms(M),L!==null&&M.isNodeMaterial&&L.build(M,q,dt),M.onBeforeCompile(dt,A),Yt=Q.acquireProgram(dt,_t),Ct.set(_t,Yt),G.uniforms=dt.uniforms;let St=G.uniforms;return(!M.isShaderMaterial&&!M.isRawShaderMaterial||M.clipping===!0)&&(St.clippingPlanes=j.uniform),Ku(M,dt),G.needsLights=eg(M),G.lightsStateVersion=bt,G.needsLights&&(St.ambientLightColor.value=H.state.ambient,St.sunLights.value=H.state.sun,St.sunLightShadows.value=H.state.sunShadow,St.directionalLights.value=H.state.directional,St.directionalLightShadows.value=H.state.directionalShadow,St.spotLights.value=H.state.spot,St.spotLightShadows.value=H.state.spotShadow,St.rectAreaLights.value=H.state.rectArea,St.ltc_1.value=H.state.rectAreaLTC1,St.ltc_2.value=H.state.rectAreaLTC2,St.pointLights.value=H.state.point,St.pointLightShadows.value=H.state.pointShadow,St.hemisphereLights.value=H.state.hemi,St.sunShadowMatrix.value=H.state.sunShadowMatrix,St.sunShadowCascade.value=H.state.sunShadowCascade,St.directionalShadowMatrix.value=H.state.directionalShadowMatrix,St.spotLightMatrix.value=H.state.spotLightMatrix,St.spotLightMap.value=H.state.spotLightMap,St.pointShadowMatrix.value=H.state.pointShadowMatrix),G.numLightProbeGrids=$u(y.state.lightProbeGridArray),G.currentProgram=Yt,G.uniformsList=null,Yt}function jm(M,O,q,G,H){let ut=Dt.get(M),bt=ut.currentProgram.id+","+G+","+H,dt=ut.programVariants.get(bt);return dt===void 0?(dt=ls(M,O,q),ut.programVariants.set(bt,dt)):(ut.currentProgram=dt,ut.uniformsList=null,ut.outputColorSpace=G,ut.toneMapping=H),dt}function Zu(M){if(M.uniformsList===null){let O=M.currentProgram.getUniforms();M.uniformsList=Fr.seqWithValue(O.seq,M.uniforms)}return M.uniformsList}function Ku(M,O){let q=Dt.get(M);q.outputColorSpace=O.outputColorSpace,q.batching=O.batching,q.batchingColor=O.batchingColor,q.instancing=O.instancing,q.instancingColor=O.instancingColor,q.instancingMorph=O.instancingMorph,q.skinning=O.skinning,q.morphTargets=O.morphTargets,q.morphNormals=O.morphNormals,q.morphColors=O.morphColors,q.morphTargetsCount=O.morphTargetsCount,q.numClippingPlanes=O.numClippingPlanes,q.numIntersection=O.numClipIntersection,q.vertexAlphas=O.vertexAlphas,q.vertexTangents=O.vertexTangents,q.toneMapping=O.toneMapping}function Qm(M,O,q,G,H){O.isScene!==!0&&(O=sn),kt.resetTextureUnits();let ut=O.fog,bt=G.isMeshStandardMaterial||G.isMeshLambertMaterial||G.isMeshPhongMaterial?O.environment:null,dt=$===null?A.outputColorSpace:$.isXRRenderTarget===!0?$.texture.colorSpace:$t.workingColorSpace,_t=G.isMeshStandardMaterial||G.isMeshLambertMaterial&&!G.envMap||G.isMeshPhongMaterial&&!G.envMap,Ct=R.get(G.envMap||bt,_t),Ft=G.vertexColors===!0&&!!q.attributes.color&&q.attributes.color.itemSize===4,Yt=!!q.attributes.tangent&&(!!G.normalMap||G.anisotropy>0),St=!!q.morphAttributes.position,Xt=!!q.morphAttributes.normal,ve=!!q.morphAttributes.color,le=$n;G.toneMapped&&($===null||$.isXRRenderTarget===!0)&&(le=A.toneMapping);let oe=q.morphAttributes.position||q.morphAttributes.normal||q.morphAttributes.color,ke=oe!==void 0?oe.length:0,Mt=Dt.get(G),$e=y.state.lights;if(xe===!0&&(pn===!0||M!==J)){let ue=M===J&&G.id===W;j.setState(G,M,ue)}let te=!1,Fi=!1;G.version===Mt.__version?Mt.needsLights&&Mt.lightsStateVersion!==$e.state.version||H.isBatchedMesh&&Mt.batching===!1||!H.isBatchedMesh&&Mt.batching===!0||H.isBatchedMesh&&Mt.batchingColor===!0&&H._colorsTexture===null||H.isBatchedMesh&&Mt.batchingColor===!1&&H._colorsTexture!==null||H.isInstancedMesh&&Mt.instancing===!1||!H.isInstancedMesh&&Mt.instancing===!0||H.isSkinnedMesh&&Mt.skinning===!1||!H.isSkinnedMesh&&Mt.skinning===!0||H.isInstancedMesh&&Mt.instancingColor===!0&&H.instanceColor===null||H.isInstancedMesh&&Mt.instancingColor===!1&&H.instanceColor!==null||H.isInstancedMesh&&Mt.instancingMorph===!0&&H.morphTexture===null||H.isInstancedMesh&&Mt.instancingMorph===!1&&H.morphTexture!==null||Mt.envMap!==Ct||G.fog===!0&&Mt.fog!==ut||Mt.numClippingPlanes!==void 0&&(Mt.numClippingPlanes!==j.numPlanes||Mt.numIntersection!==j.numIntersection)||Mt.vertexAlphas!==Ft||Mt.vertexTangents!==Yt||Mt.morphTargets!==St||Mt.morphNormals!==Xt||Mt.morphColors!==ve||Mt.morphTargetsCount!==ke||Mt.numLightProbeGrids!==$u(y.state.lightProbeGridArray)?te=!0:(Mt.outputColorSpace!==dt||Mt.toneMapping!==le)&&(Fi=!0):(te=!0,Mt.__version=G.version);let ze=Mt.currentProgram;(te===!0||Fi===!0)&&(ze=Fi===!0?jm(G,O,H,dt,le):ls(G,O,H),L&&G.isNodeMaterial&&L.onUpdateProgram(G,ze,Mt));let mo=!1,fi=!1,Bi=!1,jt=ze.getUniforms(),Oe=Mt.uniforms;if(ct.useProgram(ze.program)&&(mo=!0,fi=!0,Bi=!0),G.id!==W&&(W=G.id,fi=!0),mo||J!==M){ct.buffers.depth.getReversed()&&M.reversedDepth!==!0&&(M._reversedDepth=!0,M.updateProjectionMatrix()),jt.setValue(B,"projectionMatrix",M.projectionMatrix),jt.setValue(B,"viewMatrix",M.matrixWorldInverse);let Ce=jt.map.cameraPosition;Ce!==void 0&&Ce.setValue(B,Sn.setFromMatrixPosition(M.matrixWorld)),ge.logarithmicDepthBuffer&&jt.setValue(B,"logDepthBufFC",2/(Math.log(M.far+1)/Math.LN2)),(G.isMeshPhongMaterial||G.isMeshToonMaterial||G.isMeshLambertMaterial||G.isMeshBasicMaterial||G.isMeshStandardMaterial||G.isShaderMaterial)&&jt.setValue(B,"isOrthographic",M.isOrthographicCamera===!0),J!==M&&(J=M,fi=!0,Bi=!0)}if(Mt.needsLights&&($e.state.sunShadowMap.length>0&&jt.setValue(B,"sunShadowMap",$e.state.sunShadowMap,kt),$e.state.directionalShadowMap.length>0&&jt.setValue(B,"directionalShadowMap",$e.state.directionalShadowMap,kt),$e.state.spotShadowMap.length>0&&jt.setValue(B,"spotShadowMap",$e.state.spotShadowMap,kt),$e.state.pointShadowMap.length>0&&jt.setValue(B,"pointShadowMap",$e.state.pointShadowMap,kt)),H.isSkinnedMesh){jt.setOptional(B,H,"bindMatrix"),jt.setOptional(B,H,"bindMatrixInverse");let ue=H.skeleton;ue&&(ue.boneTexture===null&&ue.computeBoneTexture(),jt.setValue(B,"boneTexture",ue.boneTexture,kt))}H.isBatchedMesh&&(jt.setOptional(B,H,"batchingTexture"),jt.setValue(B,"batchingTexture",H._matricesTexture,kt),jt.setOptional(B,H,"batchingIdTexture"),jt.setValue(B,"batchingIdTexture",H._indirectTexture,kt),jt.setOptional(B,H,"batchingColorTexture"),H._colorsTexture!==null&&jt.setValue(B,"batchingColorTexture",H._colorsTexture,kt));let En=q.morphAttributes;if((En.position!==void 0||En.normal!==void 0||En.color!==void 0)&&I.update(H,q,ze),(fi||Mt.receiveShadow!==H.receiveShadow)&&(Mt.receiveShadow=H.receiveShadow,jt.setValue(B,"receiveShadow",H.receiveShadow)),(G.isMeshStandardMaterial||G.isMeshLambertMaterial||G.isMeshPhongMaterial)&&G.envMap===null&&O.environment!==null&&(Oe.envMapIntensity.value=O.environmentIntensity),Oe.dfgLUT!==void 0&&(Oe.dfgLUT.value=Eb()),fi){if(jt.setValue(B,"toneMappingExposure",A.toneMappingExposure),Mt.needsLights&&tg(Oe,Bi),ut&&G.fog===!0&&ot.refreshFogUniforms(Oe,ut),ot.refreshMaterialUniforms(Oe,G,lt,Tt,y.state.transmissionRenderTarget[M.id]),Mt.needsLights&&Mt.numLightProbeGrids>0){let ue=w,Ce=0;for(let Bn of y.state.lightProbeGridArray)Bn.texture!==null&&(ue.textures[Ce]=Bn.texture,ue.min[Ce]=Bn.boundingBox.min,ue.max[Ce]=Bn.boundingBox.max,ue.resolution[Ce]=Bn.resolution,ue.intensity[Ce]=Bn.intensity,Ce++);for(let Bn in ue)ue[Bn].length=Ce;Oe.probesSH.value=ue.textures,Oe.probesMin.value=ue.min,Oe.probesMax.value=ue.max,Oe.probesResolution.value=ue.resolution,Oe.probesIntensity.value=ue.intensity}Fr.upload(B,Zu(Mt),Oe,kt)}if(G.isShaderMaterial&&G.uniformsNeedUpdate===!0&&(Fr.upload(B,Zu(Mt),Oe,kt),G.uniformsNeedUpdate=!1),G.isSpriteMaterial&&jt.setValue(B,"center",H.center),jt.setValue(B,"modelViewMatrix",H.modelViewMatrix),jt.setValue(B,"normalMatrix",H.normalMatrix),jt.setValue(B,"modelMatrix",H.matrixWorld),G.uniformsGroups!==void 0){let ue=G.uniformsGroups;for(let Ce=0,Bn=ue.length;Ce<Bn;Ce++){let ju=ue[Ce];pt.update(ju,ze),pt.bind(ju,ze)}}return ze}function tg(M,O){M.ambientLightColor.needsUpdate=O,M.sunLights.needsUpdate=O,M.sunLightShadows.needsUpdate=O,M.directionalLights.needsUpdate=O,M.directionalLightShadows.needsUpdate=O,M.pointLights.needsUpdate=O,M.pointLightShadows.needsUpdate=O,M.spotLights.needsUpdate=O,M.spotLightShadows.needsUpdate=O,M.rectAreaLights.needsUpdate=O,M.hemisphereLights.needsUpdate=O}function eg(M){return M.isMeshLambertMaterial||M.isMeshToonMaterial||M.isMeshPhongMaterial||M.isMeshStandardMaterial||M.isShadowMaterial||M.isShaderMaterial&&M.lights===!0}this.getActiveCubeFace=function(){return X},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return $},this.setRenderTargetTextures=function(M,O,q){let G=Dt.get(M);G.__autoAllocateDepthBuffer=M.resolveDepthBuffer===!1,G.__autoAllocateDepthBuffer===!1&&(G.__useRenderToTexture=!1),Dt.get(M.texture).__webglTexture=O,Dt.get(M.depthTexture).__webglTexture=G.__autoAllocateDepthBuffer?void 0:q,G.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(M,O){let q=Dt.get(M);q.__webglFramebuffer=O,q.__useDefaultFramebuffer=O===void 0},this.setRenderTarget=function(M,O=0,q=0){$=M,X=O,k=q;let G=null,H=!1,ut=!1;if(M){let dt=Dt.get(M);if(dt.__useDefaultFramebuffer!==void 0){ct.bindFramebuffer(B.FRAMEBUFFER,dt.__webglFramebuffer),st.copy(M.viewport),xt.copy(M.scissor),It=M.scissorTest,ct.viewport(st),ct.scissor(xt),ct.setScissorTest(It),W=-1;return}else if(dt.__webglFramebuffer===void 0)kt.setupRenderTarget(M);else if(dt.__hasExternalTextures)kt.rebindTextures(M,Dt.get(M.texture).__webglTexture,Dt.get(M.depthTexture).__webglTexture);else if(M.depthBuffer){let Ft=M.depthTexture;if(dt.__boundDepthTexture!==Ft){if(Ft!==null&&Dt.has(Ft)&&(M.width!==Ft.image.width||M.height!==Ft.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");kt.setupDepthRenderbuffer(M)}}let _t=M.texture;(_t.isData3DTexture||_t.isDataArrayTexture||_t.isCompressedArrayTexture)&&(ut=!0);let Ct=Dt.get(M).__webglFramebuffer;M.isWebGLCubeRenderTarget?(Array.isArray(Ct[O])?G=Ct[O][q]:G=Ct[O],H=!0):M.samples>0&&kt.useMultisampledRTT(M)===!1?G=Dt.get(M).__webglMultisampledFramebuffer:Array.isArray(Ct)?G=Ct[q]:G=Ct,st.copy(M.viewport),xt.copy(M.scissor),It=M.scissorTest}else st.copy(Rt).multiplyScalar(lt).round(),xt.copy(Zt).multiplyScalar(lt).round(),It=re;if(q!==0&&(G=N),ct.bindFramebuffer(B.FRAMEBUFFER,G)&&ct.drawBuffers(M,G),ct.viewport(st),ct.scissor(xt),ct.setScissorTest(It),H){let dt=Dt.get(M.texture);B.framebufferTexture2D(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_CUBE_MAP_POSITIVE_X+O,dt.__webglTexture,q)}else if(ut){let dt=O;for(let _t=0;_t<M.textures.length;_t++){let Ct=Dt.get(M.textures[_t]);B.framebufferTextureLayer(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0+_t,Ct.__webglTexture,q,dt)}}else if(M!==null&&q!==0){let dt=Dt.get(M.texture);B.framebufferTexture2D(B.FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,dt.__webglTexture,q)}W=-1};function Ju(M){let O=Dt.get(M);return(O.__readFormat!==M.format||O.__readType!==M.type)&&(O.__readFormat=M.format,O.__readType=M.type,O.__formatReadable=ge.textureFormatReadable(M.format),O.__typeReadable=ge.textureTypeReadable(M.type)),O}this.readRenderTargetPixels=function(M,O,q,G,H,ut,bt,dt=0){if(!(M&&M.isWebGLRenderTarget)){Nt("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let _t=Dt.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&bt!==void 0&&(_t=_t[bt]),Array.isArray(_t)&&(_t=_t[0]),_t){let Ct=ct.getBoundFramebuffer(B.READ_FRAMEBUFFER);ct.bindFramebuffer(B.READ_FRAMEBUFFER,_t);try{let Ft=M.textures[dt],Yt=Ft.format,St=Ft.type;M.textures.length>1&&B.readBuffer(B.COLOR_ATTACHMENT0+dt);let Xt=Ju(Ft);if(Xt.__formatReadable===!1){Nt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(Xt.__typeReadable===!1){Nt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}O>=0&&O<=M.width-G&&q>=0&&q<=M.height-H&&B.readPixels(O,q,G,H,rt.convert(Yt),rt.convert(St),ut)}finally{ct.bindFramebuffer(B.READ_FRAMEBUFFER,Ct)}}},this.readRenderTargetPixelsAsync=async function(M,O,q,G,H,ut,bt,dt=0){if(!(M&&M.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let _t=Dt.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&bt!==void 0&&(_t=_t[bt]),Array.isArray(_t)&&(_t=_t[0]),_t)if(O>=0&&O<=M.width-G&&q>=0&&q<=M.height-H){let Ct=ct.getBoundFramebuffer(B.READ_FRAMEBUFFER);ct.bindFramebuffer(B.READ_FRAMEBUFFER,_t);let Ft=M.textures[dt],Yt=Ft.format,St=Ft.type;M.textures.length>1&&B.readBuffer(B.COLOR_ATTACHMENT0+dt);let Xt=Ju(Ft);if(Xt.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(Xt.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let ve=B.createBuffer();B.bindBuffer(B.PIXEL_PACK_BUFFER,ve),B.bufferData(B.PIXEL_PACK_BUFFER,ut.byteLength,B.STREAM_READ),B.readPixels(O,q,G,H,rt.convert(Yt),rt.convert(St),0),B.bindBuffer(B.PIXEL_PACK_BUFFER,null),ct.bindFramebuffer(B.READ_FRAMEBUFFER,Ct);let le=B.fenceSync(B.SYNC_GPU_COMMANDS_COMPLETE,0);return B.flush(),await Bf(B,le,4),B.bindBuffer(B.PIXEL_PACK_BUFFER,ve),B.getBufferSubData(B.PIXEL_PACK_BUFFER,0,ut),B.bindBuffer(B.PIXEL_PACK_BUFFER,null),B.deleteBuffer(ve),B.deleteSync(le),ut}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(M,O=null,q=0){let G=Math.pow(2,-q),H=Math.floor(M.image.width*G),ut=Math.floor(M.image.height*G),bt=O!==null?O.x:0,dt=O!==null?O.y:0;kt.setTexture2D(M,0),ct.activeTexture(B.TEXTURE0),B.copyTexSubImage2D(B.TEXTURE_2D,q,0,0,bt,dt,H,ut),ct.unbindTexture()},this.copyTextureToTexture=function(M,O,q=null,G=null,H=0,ut=0){let bt,dt,_t,Ct,Ft,Yt,St,Xt,ve,le=M.isCompressedTexture?M.mipmaps[ut]:M.image;if(q!==null)bt=q.max.x-q.min.x,dt=q.max.y-q.min.y,_t=q.isBox3?q.max.z-q.min.z:1,Ct=q.min.x,Ft=q.min.y,Yt=q.isBox3?q.min.z:0;else{let jt=Math.pow(2,-H);bt=Math.floor(M.width*jt),dt=Math.floor(M.height*jt),M.isDataArrayTexture?_t=le.depth:M.isData3DTexture?_t=Math.floor(le.depth*jt):_t=1,Ct=0,Ft=0,Yt=0}G!==null?(St=G.x,Xt=G.y,ve=G.z):(St=0,Xt=0,ve=0);let oe=rt.convert(O.format),ke=rt.convert(O.type),Mt;O.isData3DTexture?(kt.setTexture3D(O,0),Mt=B.TEXTURE_3D):O.isDataArrayTexture||O.isCompressedArrayTexture?(kt.setTexture2DArray(O,0),Mt=B.TEXTURE_2D_ARRAY):(kt.setTexture2D(O,0),Mt=B.TEXTURE_2D),ct.activeTexture(B.TEXTURE0),ct.pixelStorei(B.UNPACK_FLIP_Y_WEBGL,O.flipY),ct.pixelStorei(B.UNPACK_PREMULTIPLY_ALPHA_WEBGL,O.premultiplyAlpha),ct.pixelStorei(B.UNPACK_ALIGNMENT,O.unpackAlignment);let $e=ct.getParameter(B.UNPACK_ROW_LENGTH),te=ct.getParameter(B.UNPACK_IMAGE_HEIGHT),Fi=ct.getParameter(B.UNPACK_SKIP_PIXELS),ze=ct.getParameter(B.UNPACK_SKIP_ROWS),mo=ct.getParameter(B.UNPACK_SKIP_IMAGES);ct.pixelStorei(B.UNPACK_ROW_LENGTH,le.width),ct.pixelStorei(B.UNPACK_IMAGE_HEIGHT,le.height),ct.pixelStorei(B.UNPACK_SKIP_PIXELS,Ct),ct.pixelStorei(B.UNPACK_SKIP_ROWS,Ft),ct.pixelStorei(B.UNPACK_SKIP_IMAGES,Yt);let fi=M.isDataArrayTexture||M.isData3DTexture,Bi=O.isDataArrayTexture||O.isData3DTexture;if(M.isDepthTexture){let jt=Dt.get(M),Oe=Dt.get(O),En=Dt.get(jt.__renderTarget),ue=Dt.get(Oe.__renderTarget);ct.bindFramebuffer(B.READ_FRAMEBUFFER,En.__webglFramebuffer),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,ue.__webglFramebuffer);for(let Ce=0;Ce<_t;Ce++)fi&&(B.framebufferTextureLayer(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Dt.get(M).__webglTexture,H,Yt+Ce),B.framebufferTextureLayer(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Dt.get(O).__webglTexture,ut,ve+Ce)),B.blitFramebuffer(Ct,Ft,Ct+bt,Ft+dt,St,Xt,St+bt,Xt+dt,B.DEPTH_BUFFER_BIT,B.NEAREST);ct.bindFramebuffer(B.READ_FRAMEBUFFER,null),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,null)}else if(H!==0||M.isRenderTargetTexture||Dt.has(M)){let jt=Dt.get(M),Oe=Dt.get(O);ct.bindFramebuffer(B.READ_FRAMEBUFFER,F),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,z);for(let En=0;En<_t;En++)fi?B.framebufferTextureLayer(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,jt.__webglTexture,H,Yt+En):B.framebufferTexture2D(B.READ_FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,jt.__webglTexture,H),Bi?B.framebufferTextureLayer(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,Oe.__webglTexture,ut,ve+En):B.framebufferTexture2D(B.DRAW_FRAMEBUFFER,B.COLOR_ATTACHMENT0,B.TEXTURE_2D,Oe.__webglTexture,ut),H!==0?B.blitFramebuffer(Ct,Ft,Ct+bt,Ft+dt,St,Xt,St+bt,Xt+dt,B.COLOR_BUFFER_BIT,B.NEAREST):Bi?B.copyTexSubImage3D(Mt,ut,St,Xt,ve+En,Ct,Ft,bt,dt):B.copyTexSubImage2D(Mt,ut,St,Xt,Ct,Ft,bt,dt);ct.bindFramebuffer(B.READ_FRAMEBUFFER,null),ct.bindFramebuffer(B.DRAW_FRAMEBUFFER,null)}else Bi?M.isDataTexture||M.isData3DTexture?B.texSubImage3D(Mt,ut,St,Xt,ve,bt,dt,_t,oe,ke,le.data):O.isCompressedArrayTexture?B.compressedTexSubImage3D(Mt,ut,St,Xt,ve,le.width,le.height,_t,oe,le.data):B.texSubImage3D(Mt,ut,St,Xt,ve,bt,dt,_t,oe,ke,le):M.isDataTexture?B.texSubImage2D(B.TEXTURE_2D,ut,St,Xt,bt,dt,oe,ke,le.data):M.isCompressedTexture?B.compressedTexSubImage2D(B.TEXTURE_2D,ut,St,Xt,le.width,le.height,oe,le.data):B.texSubImage2D(B.TEXTURE_2D,ut,St,Xt,bt,dt,oe,ke,le);ct.pixelStorei(B.UNPACK_ROW_LENGTH,$e),ct.pixelStorei(B.UNPACK_IMAGE_HEIGHT,te),ct.pixelStorei(B.UNPACK_SKIP_PIXELS,Fi),ct.pixelStorei(B.UNPACK_SKIP_ROWS,ze),ct.pixelStorei(B.UNPACK_SKIP_IMAGES,mo),ut===0&&O.generateMipmaps===!0&&O.mipmapsAutoUpdate===!0&&B.generateMipmap(Mt),ct.unbindTexture()},this.initRenderTarget=function(M){Dt.get(M).__webglFramebuffer===void 0&&kt.setupRenderTarget(M)},this.initTexture=function(M){M.isCubeTexture?kt.setTextureCube(M,0):M.isData3DTexture?kt.setTexture3D(M,0):M.isDataArrayTexture||M.isCompressedArrayTexture?kt.setTexture2DArray(M,0):kt.setTexture2D(M,0),ct.unbindTexture()},this.resetState=function(){X=0,k=0,$=null,ct.reset(),ft.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return yn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(t){this._outputColorSpace=t;let e=this.getContext();e.drawingBufferColorSpace=$t._getDrawingBufferColorSpace(t),e.unpackColorSpace=$t._getUnpackColorSpace()}};var ou="#1f2430",Vr="#5b6270",Tb=200,zr=class extends Me{constructor(e,n){let r=Object.assign(document.createElement("canvas"),{width:e,height:n}),s=Object.assign(new Ns(r),{colorSpace:Ze,anisotropy:4});super(new $i(1,n/e).translate(.5,-n/e/2,0),new un({map:s,transparent:!0,depthTest:!1}));this.width=e;this.height=n;this.pen=r.getContext("2d"),this.renderOrder=2}width;height;pen;wipe(e){this.pen.clearRect(0,0,this.width,this.height),this.box(2,2,this.width-4,e-4,"#fff","#b9bec9"),this.material.map&&(this.material.map.needsUpdate=!0)}box(e,n,r,s,o,a=o){let l=Object.assign(this.pen,{fillStyle:o,strokeStyle:a,lineWidth:2});l.beginPath(),l.roundRect(e,n,r,s,14),l.fill(),l.stroke()}write(e,n,r,s,o={}){let{size:a=26,color:l=ou,bold:c=!1,align:h="left",keepEnd:u=!1}=o,d=`${c?600:400} ${a}px Inter, system-ui, sans-serif`,p=Object.assign(this.pen,{font:d,fillStyle:l,textAlign:h,textBaseline:"middle"}),g=Array.from(e),v=e;for(let f=Math.min(g.length,Tb);p.measureText(v).width>s&&f--;){let m=u?Math.ceil(.8*f):0;v=[...g.slice(0,f-m),"\u2026",...g.slice(g.length-m)].join("")}return p.fillText(v,n,r),p.measureText(v).width}entry(e,n,r,s,o){let a=this.write(n,r+o,s,.65*o,{align:"right"});this.write(e,r,s,o-a-16,{color:Vr})}};var[Cl,Pl,au]=[24,38,256],Il=class extends zr{constructor(e){super(480,960);this.viewer=e;this.renderOrder=3}viewer;filled=1;written="";describe(e,n,r){let{viewer:s,width:o}=this,{selection:a,coloring:l}=s.store.state,c=a.length===1&&a[0]===e,h=[e,n,l,c,!r].join();if(h===this.written)return;this.written=h;let u=s.errors.map(_=>s.fact(_,n,e)),d=70+(r?au+12:0),p=Math.floor((this.height-d)/Pl)-2,g=[...new Map([...s.facts(e,n),...u])].slice(0,p),v=c&&s.payload.embeddings[n].neighbors,f=o-2*Cl,m=d+Pl*(g.length+(v?1:0))+18;this.filled=m/o,this.wipe(m),this.write(s.pointName(e),Cl,40,f,{size:30,bold:!0,keepEnd:!0}),r?.draw(this.pen,e,(o-au)/2,70,au),g.forEach(([_,E],w)=>{this.entry(_,E,Cl,d+Pl*(w+.5),f)}),v&&zn.forEach((_,E)=>{let[w,T]=[Cl+[0,130,300][E],d+Pl*(g.length+.5)];this.box(w,T-2,28,4,xi[_]),this.write(_,w+38,T,f/3)})}hold(e,n){let r=Math.min(Math.max(.9*n.distanceTo(e),.4),1.8);this.position.subVectors(e,n).setLength(r).add(n),this.lookAt(n),this.scale.setScalar(.34*r),this.position.add(new D(.1,.16,0).multiplyScalar(r).applyQuaternion(this.quaternion))}};var lu="#f3f4f7",cu=.45,Ab=`
attribute vec4 tint;
uniform float size, radius;
uniform vec2 viewport, grid;
uniform vec3 background;
flat varying vec4 paint;
flat varying vec4 shape;
#ifdef PICTURES
flat varying vec2 cell;
#endif

void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * seen;

  // By distance and not by depth, on which two walls would disagree.
  float away = length(seen.xyz);
  float near = max(length(modelViewMatrix[3].xyz) - 0.5 * radius, 0.0);
  float haze = 0.55 * clamp((away - near) / (2.0 * radius), 0.0, 1.0);
  vec3 color = mix(vec3(0.7, 0.72, 0.76), tint.rgb, 0.15 + 0.85 * tint.a);
  paint = vec4(mix(color, background, haze), mix(0.75 + 0.25 * haze, haze, tint.a));

  // Pixels need not be square: side-by-side stereo halves the width.
  vec2 focal = 0.5 * viewport * vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  float shrink = mix(${cu}, 1.0, tint.a) * smoothstep(size, 3.0 * size, away);
  vec2 pixels = max(size * shrink * focal / gl_Position.w, 1.5);
  float side = min(max(pixels.x, pixels.y), 511.0);
  gl_PointSize = side;

  // Some drivers drop a sprite whose centre is out of view, which would tear it at a seam between walls.
  // So such a centre is moved inside, and the sprite is drawn off-centre by as much.
  vec2 centre = gl_Position.xy / gl_Position.w;
  vec2 inside = clamp(centre, -0.999, 0.999);
  vec2 shift = 0.5 * (inside - centre) * viewport;
  if (max(abs(shift.x), abs(shift.y)) < 0.5 * side) gl_Position.xy = inside * gl_Position.w;
  else gl_Position.z = 2.0 * abs(gl_Position.w);
  vec2 stretch = max(pixels.x, pixels.y) / pixels;
  shape = vec4(2.0 * stretch, stretch * (2.0 * vec2(shift.x, -shift.y) / side - 1.0));

#ifdef PICTURES
  int columns = int(grid.x);
  cell = vec2(gl_VertexID % columns, gl_VertexID / columns);
#endif
}`,Rb=`
uniform vec3 background;
flat varying vec4 paint;
flat varying vec4 shape;
#ifdef PICTURES
uniform sampler2D atlas;
uniform vec2 grid;
flat varying vec2 cell;
#endif

void main() {
  vec2 at = gl_PointCoord * shape.xy + shape.zw;
#ifdef PICTURES
  float edge = max(abs(at.x), abs(at.y));
  vec3 picture = texture2D(atlas, (cell + 0.5 + 0.54 * at) / grid).rgb;
  if (edge > 1.0) discard;
  gl_FragColor = vec4(edge > 0.89 ? paint.rgb : mix(picture, background, paint.a * paint.a), 1.0);
#else
  float reach = dot(at, at);
  if (reach > 1.0) discard;
  // Lit from above and darker at the rim, so that one point stands out from those behind it.
  float light = 1.0 - (0.26 * reach + 0.12 * at.y - 0.06) * (1.0 - paint.a);
  gl_FragColor = vec4(paint.rgb * light, 1.0);
#endif
}`;function wp(){return{size:{value:0},radius:{value:1},viewport:{value:new Et},background:{value:new D(...or(lu)).divideScalar(255)},atlas:{value:null},grid:{value:new Et(1,1)}}}function hu(i,t){return new en({uniforms:i,vertexShader:Ab,fragmentShader:Rb,defines:t?{PICTURES:""}:{}})}var Ll=class{constructor(t){this.count=t;this.positions=new tn(new Float32Array(3*t),3),this.tints=new tn(new Uint8Array(4*t),4,!0),[this.object,this.lit]=[this.layer(),this.layer()],this.lit.geometry.setIndex(new tn(new Uint32Array(t),1)),this.object.add(this.lit),this.object.onAfterRender=e=>this.lit.visible&&e.clearDepth()}count;object;positions;tints;lit;uniforms=wp();balls=hu(this.uniforms,!1);pictures;layer(){let t=new Te;t.setAttribute("position",this.positions).setAttribute("tint",this.tints);let e=Object.assign(new Is(t,this.balls),{frustumCulled:!1}),n=new ae;return e.onBeforeRender=r=>{r.getCurrentViewport(n),this.uniforms.viewport.value.set(n.width,n.height),e.material.uniformsNeedUpdate=!0},e}isFaded=t=>this.tints.array[4*t+3]===0;useAtlas(t){let e=Object.assign(new Fe(t.image),{flipY:!1,needsUpdate:!0});e.minFilter=Ba,this.uniforms.atlas.value=e,this.uniforms.grid.value.set(t.columns,t.rows),this.pictures=hu(this.uniforms,!0)}spriteSize(t,e){let n=Math.min(this.count**-.3333333333333333,.2);return(e?1.2:.36)*n*Math.min(t,Math.sqrt(t))}dress(t,e,n){this.object.material=this.lit.material=n&&this.pictures||this.balls,this.uniforms.size.value=t,this.uniforms.radius.value=e}move(t,e,n){let{array:r}=this.positions;if(n===1)r.set(e);else for(let s=0;s<r.length;s++)r[s]=t[s]+n*(e[s]-t[s]);this.positions.needsUpdate=!0}paint(t,e){let{array:n}=this.tints;if(n.set(t),e.length)for(let s=3;s<n.length;s+=4)n[s]=0;for(let s=0;s<e.length;s++)n[4*e[s]+3]=255;this.tints.needsUpdate=!0;let{geometry:r}=this.lit;Object.assign(r.index,{needsUpdate:!0}).array.set(e),r.setDrawRange(0,e.length),this.lit.visible=e.length>0,this.object.renderOrder=e.length?-.5:0}};var nr="#0b63a5",er=8;function Ep(i){let t=new Bs(.5,.5,1,6,1,!0).rotateX(Math.PI/2).translate(0,0,.5);return new Me(t,new un({color:i}))}function Ul(){let i=Ep(nr);return i.scale.set(.003,.003,-3),i}function uu(i){let t=new un({color:i,depthTest:!1});return Object.assign(new Me(new ks(.9,1,40),t),{renderOrder:1})}var Nl=class extends Xe{kinds=zn.map(t=>({kind:t,pattern:Ep(xi[t])}));ends=[];connect(t){this.clear(),this.ends=[];for(let{kind:e,pattern:n}of this.kinds)for(let r of t?.[e]??[])this.add(n.clone()),this.ends.push(r)}stretch(t,e,n){this.children.forEach((r,s)=>{let o=e(this.ends[s]);r.position.copy(t),r.scale.set(n,n,Math.max(t.distanceTo(o),1e-6)),r.lookAt(o)})}},Dl=class extends Ps{constructor(){let t=[],e=(n,r)=>{let s=o=>new D(...n).lerp(new D(...r),o/er);for(let o=0;o<er;o++)t.push(s(o),s(o+1))};for(let n=0;n<=er;n++)e([n/er,0,0],[n/er,0,1]),e([0,0,n/er],[1,0,n/er]);for(let n of[0,1]){e([n,1,0],[n,1,1]),e([0,1,n],[1,1,n]);for(let r of[0,1])e([n,0,r],[n,1,r])}super(new Te().setFromPoints(t),new Ar({color:"#d3d6de"}))}enclose(t){t.expandByScalar(.04).getSize(this.scale),this.position.copy(t.min)}};function du({positions:i,radius:t,edges:e,isFaded:n},r,s){let{x:o,y:a,z:l}=r.origin,{x:c,y:h,z:u}=r.direction,d=e&&Cb(r,e),p=e?Math.SQRT2:1,g={point:-1,angle:s,faded:!0,along:Number.POSITIVE_INFINITY};for(let v=0;v<i.length;v+=3){let f=i[v]-o,m=i[v+1]-a,_=i[v+2]-l,E=f*c+m*h+_*u;if(E<3*t)continue;let w=Math.sqrt(Math.max(0,f*f+m*m+_*_-E*E));if(w>p*(t+g.angle*E))continue;let[T,y]=[v/3,n(v/3)],x=(d?d(f,m,_):w)-(y?cu*t:t),S=Math.max(0,x/E);(S-g.angle||Number(y)-Number(g.faded)||E-g.along)<0&&(g={point:T,angle:S,faded:y,along:E})}return g.point<0?null:g.point}function Cb({direction:i},[t,e]){let n=t.clone().cross(e),r=new D;return(s,o,a)=>(r.set(s,o,a),r.addScaledVector(i,-r.dot(n)/i.dot(n)),Math.max(Math.abs(r.dot(t)),Math.abs(r.dot(e))))}var Tp=.02;function Hr({payload:i}){let t=[...i.embeddings.keys()].filter(e=>i.embeddings[e].dims>=3);return t.length?t:[...i.embeddings.keys()]}function Wr(i,t){try{let e=new Tl({antialias:i.payload.count<=2e4});return t?.addEventListener("abort",()=>{e.dispose(),e.forceContextLoss()}),e}catch{return null}}var Gr=class{constructor(t,e){this.viewer=t;this.embedding=e,this.cloud=new Ll(t.payload.count),this.card=new Il(t),this.model.matrixAutoUpdate=!1,this.model.add(this.cloud.object,this.cage),this.room.add(this.card),this.scene.background=new qt(lu),this.scene.add(this.model,this.room,this.spokes,...Object.values(this.rings)),this.show(e,e,1),this.stop=t.store.watch(["coloring","selection"],()=>{this.painted=!1}),this.ready=t.atlas().then(n=>{this.atlas=n,n&&this.cloud.useAtlas(n)})}viewer;scene=new Ts;model=new Xe;room=new Xe;ready;stop;embedding;grain=1;card;described=null;cloud;cage=new Dl;spokes=new Nl;rings={selected:uu(ou),hovered:uu(nr)};atlas=null;shown="";painted=!1;show(t,e,n){let r=[t,e,n].join();if(r===this.shown)return;this.painted&&=e===this.embedding,[this.shown,this.embedding]=[r,e];let{viewer:s,cloud:o}=this;o.move(s.positions(t),s.positions(e),qe.smoothstep(n,0,1)),this.cage.enclose(new hn().setFromBufferAttribute(o.positions))}prepare(t){let{selection:e,hover:n,thumbnails:r}=this.viewer.store.state,s=e.length===1?e[0]:null;this.paint();let o=this.model.matrix.getMaxScaleOnAxis(),a=this.grain*this.cloud.spriteSize(o,r);this.cloud.dress(a,o,r),this.model.matrixWorldNeedsUpdate=!0;for(let[c,h]of[[this.rings.selected,s],[this.rings.hovered,n]])c.visible=h!==null,h!==null&&(c.position.copy(this.where(h)),c.scale.setScalar(Math.max(.9*a,.007*t.distanceTo(c.position))),c.lookAt(t));if(s!==null){let c=this.where(s);this.spokes.stretch(c,h=>this.where(h),.002*t.distanceTo(c))}let l=n??s;this.described=l,this.card.visible=this.room.visible&&l!==null,this.card.visible&&l!==null&&(this.card.describe(l,this.embedding,this.atlas),this.card.hold(this.where(l),t))}where(t){return new D().fromBufferAttribute(this.cloud.positions,t).applyMatrix4(this.model.matrix)}litBounds(){let t=new hn;for(let e of this.viewer.lit(this.embedding).points)t.expandByPoint(this.where(e));return t.getBoundingSphere(new qn)}pick(t,e=new be,n=Tp){this.paint();let{positions:r,isFaded:s}=this.cloud,[o,a]=this.aim(t,this.model.matrix,this.viewer.store.state.thumbnails,e);return du({...a,positions:r.array,isFaded:s},o,n)}pickIn({model:t,embedding:e,thumbnails:n,selected:r},s,o){let a=r===null?null:this.viewer.neighbors(r,e),l=new Set([r,...zn.flatMap(d=>a?.[d]??[])]),c=d=>r!==null&&!l.has(d),[h,u]=this.aim(s,new Kt().fromArray(t),n,o);return du({...u,positions:this.viewer.positions(e),isFaded:c},h,Tp)}aim(t,e,n,r){let[s,o]=[e.getMaxScaleOnAxis(),e.clone().invert()],a=this.grain*this.cloud.spriteSize(s,n)/s/2,l=(c,h)=>new D(c,h,0).applyQuaternion(r).transformDirection(o);return[t.clone().applyMatrix4(o),{radius:a,edges:n?[l(1,0),l(0,1)]:null}]}paint(){if(this.painted)return;let{viewer:t,embedding:e}=this,{points:n,near:r}=t.lit(e);this.cloud.paint(t.colors(t.store.state.coloring,e),n),this.spokes.connect(r),this.painted=!0}};var Fl="W A S D move, Q and E sink and rise, \u2190 and \u2192 turn, + and \u2212 scale. Enter picks what is straight ahead, N shows the next embedding, C the next colouring, I the images, and R starts again.",Xr={right:[["KeyD"],["KeyA"]],up:[["KeyE","PageUp"],["KeyQ","PageDown"]],back:[["KeyS","ArrowDown"],["KeyW","ArrowUp"]],turn:[["ArrowLeft"],["ArrowRight"]],grow:[["+"],["-"]]},Pb={"+":"+","=":"+","-":"-"},Ib={n:"embedding",c:"coloring",i:"thumbnails",r:"reset",escape:"clear",enter:"pick"},Lb=["pick","clear","embedding","coloring","thumbnails","reset"],Nb=50;function qr(i=0){return Math.abs(i)>.15?i:0}function Ol({move:i,turn:t,grow:e}){return[...i,t,e].some(Boolean)}function Db(){try{return navigator.getGamepads().find(i=>i?.mapping==="standard")}catch{return null}}function Bl(i,{steer:t,act:e},n){let r=new Map,s=!1,[o,a]=[!1,[]],l=()=>{let p=document.hasFocus()&&i.matches(":focus-within")?Db():null,[g,v,f,m]=[0,1,2,3].map(T=>qr(p?.axes[T])),_=p?.buttons.map(T=>T.pressed)??[];Lb.filter((T,y)=>_[y]&&!a[y]).forEach(e),a=_;let E=(T,y)=>{let[x,S]=T.map(P=>[...r.values()].some(A=>P.includes(A)));return Number(x)-Number(S)||y},w={move:[E(Xr.right,g),E(Xr.up,-m),E(Xr.back,v)],turn:E(Xr.turn,-f),grow:E(Xr.grow,qr(p?.buttons[7]?.value)-qr(p?.buttons[6]?.value))};(o||Ol(w))&&t(w),o=Ol(w)},c=p=>{(p.key==="Tab"||p.key==="Escape")&&(s=p.key==="Tab");let g=p.target instanceof Element&&p.target.closest("input, select, button, a"),v=s&&g&&/^(Arrow|Page|Enter)/.test(p.key);if(p.ctrlKey||p.metaKey||p.altKey||v)return;let[f,m]=[Pb[p.key]??p.code,Ib[p.key.toLowerCase()]];if(Object.values(Xr).flat(2).includes(f))r.set(p.code,f);else if(m)p.repeat||e(m);else return;p.preventDefault(),p.stopPropagation(),l()},h=p=>{r.delete(p.code)&&l()};i.addEventListener("keydown",c,{signal:n});let u=()=>{s=!1};i.addEventListener("pointerdown",u,{signal:n}),i.addEventListener("keyup",h,{signal:n}),i.addEventListener("focusout",()=>r.clear(),{signal:n});let d=setInterval(l,Nb);n?.addEventListener("abort",()=>clearInterval(d))}var kl=`body:focus-visible{outline:none}.notice{position:fixed;z-index:1;bottom:8px;left:8px;margin:0;padding:4px 12px;border-radius:6px;background:var(--ink);color:#fff;white-space:pre-line}.notice.lost{top:8px;bottom:auto}.wall canvas{position:fixed;inset:0;width:100%;height:100%;cursor:none}.operator{display:grid;grid-template-columns:minmax(0,1fr) 260px;gap:14px 24px;padding:14px 20px}@media(max-width:720px){.operator{grid-template-columns:minmax(0,1fr)}}.operator header{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:8px 24px;padding-bottom:12px;border-bottom:1px solid var(--line)}.operator h1,.operator h2{margin:0;font-size:17px}.operator h2{font-size:14px}.operator section p,.operator aside,.counter{color:var(--soft);font-size:13px;font-variant-numeric:tabular-nums}.operator aside h2{color:var(--ink)}.operator aside p{margin:0}.counter{margin-left:auto}.previews{display:grid;max-width:max(320px,(100vh - 150px) * var(--shape));margin:auto}.previews figure{position:relative;margin:0}.previews canvas{display:block;width:100%;outline:1px solid #b9bec9;cursor:crosshair}.previews figcaption{position:absolute;top:4px;right:8px;color:var(--soft);font-size:12px;pointer-events:none}.plan{min-width:0;margin:6px 0 14px;padding:0;border:0}.plan svg{display:block;width:100%;max-height:230px;cursor:move;touch-action:none}.plan:disabled svg{cursor:default}.plan label{display:grid;grid-template-columns:56px 1fr;align-items:center}.plan input{padding:0;accent-color:var(--accent)}.plan polygon{fill:none;stroke-linejoin:round;vector-effect:non-scaling-stroke}.plan .upright{stroke:var(--ink);stroke-width:3px}.plan .level{fill:#1f24300d}.plan .model{fill:#e69f0022;stroke:#e69f00;stroke-dasharray:4 3}.plan .head{fill:var(--accent)}.plan .head path{opacity:.18}.operator table{width:100%;border-collapse:collapse}.operator th{font-weight:inherit;text-align:left}.operator a{color:var(--accent)}.operator td{text-align:right}.operator .good{color:#00704f}.operator .late{color:#b34700}
`;var Ob=500,Ii="Waiting for the master\u2026",Fb=`${Ii} If it has restarted with a new certificate or port, open the address that it printed.`,Bb="The master has restarted with a new token. Open the address that it printed.",Yr=class{constructor(t,e,n,r){this.run=t;this.window=e;this.life=n;this.listeners=r;this.open(),n.signal.addEventListener("abort",()=>this.socket?.close()),document.body.tabIndex=-1,document.body.focus(),Bl(document.body,{steer:s=>this.send({type:"steer",...s}),act:s=>{s!=="pick"?this.send({type:"act",action:s}):this.frame&&this.point(new Le().applyMatrix4(new Kt().fromArray(this.frame.head)))}},n.signal)}run;window;life;listeners;frame;socket;request=0;reason=Ii;outdated=!1;send(t){this.socket?.readyState===WebSocket.OPEN&&this.socket.send(JSON.stringify(t))}point({origin:t,direction:e}){this.send({type:"point",origin:t.toArray(),direction:e.clampScalar(-1,1).toArray()})}redraw=()=>{this.request||=requestAnimationFrame(()=>{this.request=0;let{frame:t}=this;t&&!this.life.signal.aborted&&this.send({type:"drawn",frame:t.number,...this.listeners.draw(t)})})};open(){let t=new URL(`/socket${location.search}`,location.href.replace(/^http/,"ws"));this.window!==null&&t.searchParams.set("window",this.window),this.socket=new WebSocket(t),this.socket.onopen=()=>{this.reason=Ii,this.listeners.trouble(null)},this.socket.onmessage=({data:e})=>this.receive(JSON.parse(e)),this.socket.onclose=()=>this.recover()}async recover(){if(!this.life.signal.aborted){this.listeners.trouble(this.reason),await new Promise(t=>setTimeout(t,Ob));try{let t=await fetch(location.href,{method:"HEAD"}),e=t.status===404||t.ok&&this.outdated?await(await fetch(location.href)).text():"";if(t.ok&&e)return this.life.replace(e);this.reason=t.status===403?Bb:t.status===404?e:Ii}catch{this.reason=Fb}this.open()}}receive(t){t.type==="status"?this.listeners.status?.(t):t.run!==this.run?(this.outdated=!0,this.socket?.close()):(this.frame=t,this.redraw())}};var $r=.15,zl=class{element;head=At("g",{class:"head"},At("path",{d:"M0 0 L-0.45 -0.7 A0.83 0.83 0 0 1 0.45 -0.7 Z"}),At("circle",{r:.13}));outline=At("polygon",{class:"model"});sliders;edited=Number.NEGATIVE_INFINITY;constructor(t,e,n){let r=t.flatMap(_=>[_.at(0,0),_.at(1,1)]),{min:s,max:o}=new hn().setFromPoints([...r,new D(...e).addScalar(.5)]),a=(_,E,w=.01)=>C("input",{type:"range",min:_.toFixed(2),max:E.toFixed(2),step:w});this.sliders={x:a(s.x+$r,o.x-$r),z:a(s.z+$r,o.z-$r),y:a(Math.min(s.y,0)+$r,o.y-$r),turn:a(-180,180,1)};let{x:l,y:c,z:h,turn:u}=this.sliders,d=()=>{this.edited=performance.now(),n([l.valueAsNumber,c.valueAsNumber,h.valueAsNumber],-qe.degToRad(u.valueAsNumber))},p=t.map(_=>{let E=[_.at(0,0),_.at(1,0),_.at(1,1),_.at(0,1)];return At("polygon",{class:_.upright?"upright":"level",points:Ap(E)})}),g=[s.x-.6,s.z-.6,o.x-s.x+1.2,o.z-s.z+.9].join(" "),v=At("svg",{viewBox:g,role:"img","aria-label":"The room from above"}),f=_=>{if(_.buttons!==1||this.element.disabled)return;v.setPointerCapture(_.pointerId);let E=new DOMPoint(_.x,_.y).matrixTransform(v.getScreenCTM()?.inverse());[l.valueAsNumber,h.valueAsNumber]=[E.x,E.y],d()};v.addEventListener("pointerdown",f),v.addEventListener("pointermove",f);let m=(_,E)=>C("label",{},_,E);this.element=C("fieldset",{class:"plan"},Pt(v,p,this.outline,this.head),[m("Across",l),m("Back",h),m("Height",c),m("Turn",u)]),this.element.addEventListener("input",d)}show({head:t,model:e}){let[n,r,s]=t.slice(12),o=qe.radToDeg(Math.atan2(t[2],t[0]));this.head.setAttribute("transform",`translate(${n} ${s}) rotate(${o})`);let a=c=>new D().fromArray(e,4*c),l=(c,h)=>a(3).addScaledVector(a(0),c).addScaledVector(a(2),h);if(this.outline.setAttribute("points",Ap([l(-1,-1),l(1,-1),l(1,1),l(-1,1)])),!(performance.now()-this.edited<1e3))for(let[c,h]of Object.entries({x:n,y:r,z:s,turn:o}))this.sliders[c].valueAsNumber=h}};function Ap(i){return i.map(({x:t,z:e})=>`${t},${e}`).join(" ")}var Vl=class{constructor(t,e,n){this.renderer=t;this.replica=e;let r=({normal:h})=>Math.atan2(-h.x,h.z),s=e.screens.filter(({upright:h})=>h).sort((h,u)=>r(h)-r(u)),o=s.map(({across:h})=>h.length()),a=new Map,l=new Set;this.views=e.screens.map(h=>{let u=C("canvas",{role:"img","aria-label":`Preview of ${h.name}`});u.style.aspectRatio=String(h.across.length()/h.up.length()),u.addEventListener("click",({offsetX:f,offsetY:m})=>{let[_,E]=[f/u.clientWidth,1-m/u.clientHeight];n().point(h.rayThrough(e.head,_,E))});let d=C("figure",{},u,C("figcaption",{},h.name)),p=s.findIndex(({across:f})=>f.angleTo(h.across)<.1),g=1+Math.max(0,h.upright?s.indexOf(h):p),v=h.upright?2:h.normal.y>0?3:1;for(;l.has(`${v}/${g}`);)v=Math.max(v+1,3);return l.add(`${v}/${g}`),a.set(v,Math.max(a.get(v)??0,h.up.length())),d.style.gridArea=`${v}/${g}`,this.element.append(d),{screen:h,canvas:u}});let c=h=>[...h].reduce((u,d)=>u+d,0);this.element.style.gridTemplateColumns=o.map(h=>`minmax(0, ${100*h}fr)`).join(" "),this.element.style.setProperty("--shape",String(c(o)/c(a.values())||1))}renderer;replica;element=C("div",{class:"previews"});views;draw(){let{renderer:t,replica:e}=this,n=t.domElement;for(let{screen:r,canvas:s}of this.views){let[o,a]=[s.clientWidth,s.clientHeight].map(l=>Math.max(1,Math.round(l*Math.min(devicePixelRatio,2))));(s.width!==o||s.height!==a)&&Object.assign(s,{width:o,height:a}),(n.width<o||n.height<a)&&t.setSize(Math.max(o,n.width),Math.max(a,n.height),!1),t.setViewport(0,n.height-a,o,a),t.render(e.world.scene,r.seenFrom(e.head)),s.getContext("2d")?.drawImage(n,0,0)}}};function ir(i,t){return i==null||t==null?NaN:i<t?-1:i>t?1:i>=t?0:NaN}function kb(i,t){return i==null||t==null?NaN:t<i?-1:t>i?1:t>=i?0:NaN}function Rp(i){let t,e,n;i.length!==2?(t=ir,e=(a,l)=>ir(i(a),l),n=(a,l)=>i(a)-l):(t=i===ir||i===kb?i:zb,e=i,n=i);function r(a,l,c=0,h=a.length){if(c<h){if(t(l,l)!==0)return h;do{let u=c+h>>>1;e(a[u],l)<0?c=u+1:h=u}while(c<h)}return c}function s(a,l,c=0,h=a.length){if(c<h){if(t(l,l)!==0)return h;do{let u=c+h>>>1;e(a[u],l)<=0?c=u+1:h=u}while(c<h)}return c}function o(a,l,c=0,h=a.length){let u=r(a,l,c,h-1);return u>c&&n(a[u-1],l)>-n(a[u],l)?u-1:u}return{left:r,center:o,right:s}}function zb(){return 0}function Vb(i){return i===null?NaN:+i}var Cp=Rp(ir),DA=Cp.right,UA=Cp.left,OA=Rp(Vb).center;var FA=Pp(Ip),BA=Pp(Gb);function Pp(i){return function(t,e,n=e){if(!((e=+e)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:s,height:o}=t;if(!((s=Math.floor(s))>=0))throw new RangeError("invalid width");if(!((o=Math.floor(o!==void 0?o:r.length/s))>=0))throw new RangeError("invalid height");if(!s||!o||!e&&!n)return t;let a=e&&i(e),l=n&&i(n),c=r.slice();return a&&l?(Zr(a,c,r,s,o),Zr(a,r,c,s,o),Zr(a,c,r,s,o),Kr(l,r,c,s,o),Kr(l,c,r,s,o),Kr(l,r,c,s,o)):a?(Zr(a,r,c,s,o),Zr(a,c,r,s,o),Zr(a,r,c,s,o)):l&&(Kr(l,r,c,s,o),Kr(l,c,r,s,o),Kr(l,r,c,s,o)),t}}function Zr(i,t,e,n,r){for(let s=0,o=n*r;s<o;)i(t,e,s,s+=n,1)}function Kr(i,t,e,n,r){for(let s=0,o=n*r;s<n;++s)i(t,e,s,s+o,n)}function Gb(i){let t=Ip(i);return(e,n,r,s,o)=>{r<<=2,s<<=2,o<<=2,t(e,n,r+0,s+0,o),t(e,n,r+1,s+1,o),t(e,n,r+2,s+2,o),t(e,n,r+3,s+3,o)}}function Ip(i){let t=Math.floor(i);if(t===i)return Hb(i);let e=i-t,n=2*i+1;return(r,s,o,a,l)=>{if(!((a-=l)>=o))return;let c=t*s[o],h=l*t,u=h+l;for(let d=o,p=o+h;d<p;d+=l)c+=s[Math.min(a,d)];for(let d=o,p=a;d<=p;d+=l)c+=s[Math.min(a,d+h)],r[d]=(c+e*(s[Math.max(o,d-u)]+s[Math.min(a,d+u)]))/n,c-=s[Math.max(o,d-h)]}}function Hb(i){let t=2*i+1;return(e,n,r,s,o)=>{if(!((s-=o)>=r))return;let a=i*n[r],l=o*i;for(let c=r,h=r+l;c<h;c+=o)a+=n[Math.min(s,c)];for(let c=r,h=s;c<=h;c+=o)a+=n[Math.min(s,c+l)],e[c]=a/t,a-=n[Math.max(r,c-l)]}}var Wb=Array.prototype,kA=Wb.slice;var Xb=Math.sqrt(50),qb=Math.sqrt(10),Yb=Math.sqrt(2);function fu(i,t,e){let n=(t-i)/Math.max(0,e),r=Math.floor(Math.log10(n)),s=n/Math.pow(10,r),o=s>=Xb?10:s>=qb?5:s>=Yb?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/o,a=Math.round(i*c),l=Math.round(t*c),a/c<i&&++a,l/c>t&&--l,c=-c):(c=Math.pow(10,r)*o,a=Math.round(i/c),l=Math.round(t/c),a*c<i&&++a,l*c>t&&--l),l<a&&.5<=e&&e<2?fu(i,t,e*2):[a,l,c]}function no(i,t,e){if(t=+t,i=+i,e=+e,!(e>0))return[];if(i===t)return[i];let n=t<i,[r,s,o]=n?fu(t,i,e):fu(i,t,e);if(!(s>=r))return[];let a=s-r+1,l=new Array(a);if(n)if(o<0)for(let c=0;c<a;++c)l[c]=(s-c)/-o;else for(let c=0;c<a;++c)l[c]=(s-c)*o;else if(o<0)for(let c=0;c<a;++c)l[c]=(r+c)/-o;else for(let c=0;c<a;++c)l[c]=(r+c)*o;return l}function Lp(i,t){let e,n=-1,r=-1;if(t===void 0)for(let s of i)++r,s!=null&&(e>s||e===void 0&&s>=s)&&(e=s,n=r);else for(let s of i)(s=t(s,++r,i))!=null&&(e>s||e===void 0&&s>=s)&&(e=s,n=r);return n}function Np(i,t=ir){let e,n=!1;if(t.length===1){let r;for(let s of i){let o=t(s);(n?ir(o,r)<0:ir(o,o)===0)&&(e=s,r=o,n=!0)}}else for(let r of i)(n?t(r,e)<0:t(r,r)===0)&&(e=r,n=!0);return e}var zA=$b(Math.random);function $b(i){return function(e,n=0,r=e.length){let s=r-(n=+n);for(;s;){let o=i()*s--|0,a=e[s+n];e[s+n]=e[o+n],e[o+n]=a}return e}}var[Dp,Qn,Jr,io]=[900,30,84,38],jn=Dp-2*Qn,[pu,mu]=[24,20],jr=class extends zr{constructor(e,n){super(Dp,1200);this.viewer=e;this.actions=n}viewer;actions;keys=[];aimed=-1;page=0;bottom=0;written="";aim(e){let[n]=this.visible?new Zi(e.origin,e.direction).intersectObject(this):[];if(!n?.uv)return null;let[r,s]=[n.uv.x*this.width,(1-n.uv.y)*this.height],o=this.keys.findIndex(a=>r>=a.x&&r<=a.x+a.width&&Math.abs(s-a.y)<=Jr/2);return s>this.bottom?null:{distance:n.distance,key:o,press:this.keys[o]?.press}}update(e,n=-1){let{payload:r,store:s}=this.viewer,o=[e,s.state.coloring,n,this.page].join();if(o===this.written)return;[this.written,this.aimed,this.keys]=[o,n,[]];let a=r.colorings[s.state.coloring],l=this.legendEntries(),c=this.scores(e),h=Math.ceil(c.length/mu),u=c.slice(this.page%h*mu).slice(0,mu),d=[...this.actions?.buttons??[]];this.actions&&h>1&&d.unshift(["More scores",()=>this.page++]);let p=20+2*Jr,g=p+io*(l.length?Math.ceil(l.length/3):2)+28,v=g+io*Math.ceil(u.length/2)+12;this.bottom=v+(d.length?Jr:0)+16,this.wipe(this.bottom),this.chooser("embedding","Embedding",r.embeddings[e].name,16+Jr/2),this.chooser("coloring","Colour by",Ge(a),16+1.5*Jr),l.length||this.ramp(p),l.forEach(([m,_],E)=>{let[w,T]=[Qn+E%3*(jn/3),p+io*(Math.floor(E/3)+.5)];this.box(w,T-10,20,20,_),this.write(m,w+32,T,jn/3-44,{size:24})}),this.box(Qn,g-14,jn,0,"#e1e3e8"),u.forEach(([m,_],E)=>{let w=g+io*(Math.floor(E/2)+.5);this.entry(m,_,Qn+E%2*(jn/2+20),w,jn/2-20)});let f=(jn+14)/d.length;d.forEach(([m,_],E)=>{this.key(m,Qn+E*f,v+Jr/2,f-14,_)})}scores(e){let{measures:n,embeddings:r}=this.viewer.payload;return n.map(({key:s,direction:o})=>{let{value:a,estimated:l}=r[e].scores[s];return[`${ce(s)} ${wo[o]}`,(l?"\u2248":"")+Qt(a)]})}legendEntries(){let{payload:e,store:n}=this.viewer,{scale:r,missing:s}=e.colorings[n.state.coloring],o=r.kind==="classes"?r.names:[],a=o.slice(0,pu).map((l,c)=>[l,r.colors[c]]);return o.length>pu&&a.push([`and ${o.length-pu} more`,"#fff"]),o.length&&s&&a.push([s,e.missingColor]),a}ramp(e){let{scale:n}=this.viewer.payload.colorings[this.viewer.store.state.coloring];if(n.kind!=="ramp")return;let r=this.pen.createLinearGradient(Qn,0,Qn+jn,0);n.colors.forEach((s,o)=>{r.addColorStop(o/(n.colors.length-1),s)}),this.pen.fillStyle=r,this.pen.fillRect(Qn,e+10,jn,20),[n.low,n.high].forEach((s,o)=>{let a=[n.clipped[o]&&"\u2264\u2265"[o],Qt(s),n.ends?.[o]].filter(Boolean).join(" "),l={size:24,color:Vr,align:o?"right":"left"};this.write(a,Qn+o*jn,e+1.5*io,jn/2,l)})}chooser(e,n,r,s){let{actions:o}=this;this.write(n,Qn,s,170,{size:28,color:Vr}),this.write(r,210,s,o?450:660,{size:38,bold:!0}),o&&(this.key("\u2039",676,s,90,()=>o.turn(e,-1),48),this.key("\u203A",780,s,90,()=>o.turn(e,1),48))}key(e,n,r,s,o,a=28){let l=this.keys.length===this.aimed;this.box(n,r-34,s,68,l?nr:"#e7f0f8",nr),this.write(e,n+s/2,r,s-12,{size:a,color:l?"#fff":nr,align:"center"}),this.keys.push({x:n,y:r,width:s,press:o})}};var ro=new D,Up=new D,Op=new D,Gl=new D,so=new D,gu=new D,Hl=new D,xu=new be;function Fp(i,t,e,n,r=!1){let s=t,o=e,a=n,l=i.position,c=i.near,h=i.far;Gl.copy(o).sub(s).normalize(),so.copy(a).sub(s).normalize(),gu.crossVectors(Gl,so).normalize(),ro.copy(s).sub(l),Up.copy(o).sub(l),Op.copy(a).sub(l);let u=-ro.dot(gu),d=Gl.dot(ro)*c/u,p=Gl.dot(Up)*c/u,g=so.dot(ro)*c/u,v=so.dot(Op)*c/u;xu.setFromUnitVectors(Hl.set(0,1,0),so),i.quaternion.setFromUnitVectors(Hl.set(0,0,1).applyQuaternion(xu),gu).multiply(xu),i.projectionMatrix.set(2*c/(p-d),0,(p+d)/(p-d),0,0,2*c/(v-g),(v+g)/(v-g),0,0,0,(h+c)/(c-h),2*h*c/(c-h),0,0,-1,0),i.projectionMatrixInverse.copy(i.projectionMatrix).invert(),r&&(i.fov=qe.RAD2DEG/Math.min(1,i.aspect)*Math.atan((Hl.copy(o).sub(s).length()+Hl.copy(a).sub(s).length())/ro.length()))}var Wl=class{constructor(t,e){this.name=t;this.corner=new D(...e.lower_left),this.across=new D(...e.lower_right).sub(this.corner),this.up=new D(...e.upper_left).sub(this.corner),this.normal=this.across.clone().cross(this.up).normalize()}name;corner;across;up;normal;camera=new Ie(60,1,.02,2e3);get upright(){return Math.abs(this.normal.y)<.7}at(t,e){return this.corner.clone().addScaledVector(this.across,t).addScaledVector(this.up,e)}get pose(){let[t,e]=[this.across,this.up].map(n=>n.clone().normalize());return new Kt().makeBasis(t,e,this.normal).setPosition(this.at(0,1))}get facing(){return new be().setFromRotationMatrix(this.pose)}crossing(t){let e=new Ke().setFromNormalAndCoplanarPoint(this.normal,this.corner),n=t.intersectPlane(e,new D)?.sub(this.corner);return n?[n.dot(this.across)/this.across.lengthSq(),n.dot(this.up)/this.up.lengthSq()]:null}seenFrom(t){let e=t.clone().sub(this.corner).dot(this.normal);return this.camera.position.copy(t).addScaledVector(this.normal,Math.max(0,.01-e)),Fp(this.camera,this.corner,this.at(1,0),this.at(0,1)),this.camera}rayThrough(t,e,n){return new Le(t.clone()).lookAt(this.at(e,n))}};var Zb=.18,Xl=.03,Qr=class{world;screens;head=new D;wand=Object.assign(new Xe,{matrixAutoUpdate:!1});beam=Ul();panel;picked="";constructor(t,{room:e}){this.world=new Gr(t,Hr(t)[0]),this.screens=Object.entries(e.walls).map(([r,s])=>new Wl(r,s));let n=this.screens.reduce((r,s)=>s.normal.z>r.normal.z?s:r);this.panel=new jr(t),this.panel.material.depthTest=!0,this.panel.applyMatrix4(n.pose),this.panel.position.copy(n.at(.02,.98)),this.panel.scale.setScalar(Math.min(.27*n.across.length(),.4*n.up.length())),this.world.room.add(this.wand.add(this.beam),this.panel)}get selected(){return this.world.viewer.store.state.selection[0]??null}adopt(t){let{world:e,wand:n,head:r}=this,{store:s}=e.viewer;r.fromArray(t.head,12),e.model.matrix.fromArray(t.model),e.show(t.previous,t.embedding,t.blend),s.set({embedding:t.embedding,coloring:t.coloring,thumbnails:t.thumbnails}),this.select(t.pick),n.visible=t.wand!==null,t.wand&&n.matrix.fromArray(t.wand),n.matrixWorldNeedsUpdate=!0;let o=new Le().applyMatrix4(n.matrix),a=n.visible?e.pick(o,this.screenOn(o).facing):null;this.beam.scale.z=a===null?-3:-o.origin.distanceTo(e.where(a)),s.set({hover:a}),this.panel.update(t.embedding),e.prepare(r),e.described!==null&&this.pinCard(e.where(e.described))}screenOn(t){let e=n=>Math.max(...(n.crossing(t)??[Number.MAX_VALUE]).map(r=>Math.abs(r-.5)));return Np(this.screens,e)}pinCard(t){let{card:e}=this.world,n=new Le(this.head).lookAt(t),r=this.screenOn(n),[s,o]=[r.across.length(),r.up.length()],[a,l]=r.crossing(n)??[1,1],c=Math.min(Zb*s,.9*o/e.filled),[h,u]=[c*e.filled,.3*c],d=a*s+u+c<s?a*s+u:a*s-u-c,p=qe.clamp(d,Xl,s-c-Xl),g=qe.clamp(l*o+h/2,h+Xl,o-Xl);e.position.copy(r.at(p/s,g/o)),e.quaternion.copy(r.facing),e.scale.setScalar(c)}select(t){if(JSON.stringify(t)===this.picked)return;this.picked=JSON.stringify(t);let e=t&&new Le(new D(...t.origin),new D(...t.direction)),n=t&&e&&this.world.pickIn(t,e,this.screenOn(e).facing);this.world.viewer.store.select(n===null?[]:[n])}};var Kb=400,Jb=3e3;async function vu(i,t,e,n){vn(i,kl),i.classList.add("operator");let r=Wr(t,n.signal);if(!r)return void Pt(i,"The operator's page needs WebGL 2.");let s=new Qr(t,e);await s.world.ready;let o=T=>E.send(T),a=new Vl(r,s,()=>E),l=new zl(s.screens,e.room.head,(T,y)=>o({type:"head",position:T,turn:y})),c=eM(e.windows),h=C("p",{id:"tracker"}),u=C("span",{class:"counter"}),d=C("p",{class:"notice",role:"status"},Ii),p=C("h1",{},t.payload.title);Pt(i,C("header",{},p,jb(t,o),u),C("section",{},a.element,C("p",{},`Click a preview to pick a point. ${Fl}`)),C("aside",{},C("h2",{},"Head"),h,l.element,C("h2",{},"Walls"),c.element),d);let g=T=>(s.adopt(T),a.draw(),l.show(T),Pt(u,`Frame ${_e(T.number)}`),i.dataset.frame=String(T.number),{selected:s.selected,blank:!1}),v=()=>{c.update(null),Pt(h,"Unknown while the master does not answer.")},f=0,m=T=>{clearTimeout(f),f=setTimeout(v,Jb),c.update(T),l.element.disabled=T.tracker.tracking,Pt(h,Qb(T.tracker))},_=T=>{Object.assign(Pt(d,T),{hidden:!T}),T&&v()},E=new Yr(e.run,null,n,{draw:g,status:m,trouble:_}),w=setInterval(()=>o({type:"status"}),Kb);n.signal.addEventListener("abort",()=>clearInterval(w)),addEventListener("resize",E.redraw,{signal:n.signal}),r.domElement.addEventListener("webglcontextrestored",E.redraw)}function jb(i,t){let{payload:e,store:n}=i,r=Hr(i),s=r.map(h=>e.embeddings[h].name),o=Qe("Embedding",s,h=>t({type:"show",embedding:r[h]})),a=Qe("Colour by",e.colorings.map(Ge),h=>t({type:"show",coloring:h})),l=Jt("Images",()=>t({type:"act",action:"thumbnails"}),{hidden:!e.thumbnails});n.watch(["embedding","coloring","thumbnails"],({embedding:h,coloring:u,thumbnails:d})=>{o.select.value=String(r.indexOf(h)),a.select.value=String(u),l.ariaPressed=String(d)});let c=Jt("Reset view",()=>t({type:"act",action:"reset"}));return C("div",{class:"controls"},o.element,a.element,l,c)}function Qb({tracking:i,packets:t,malformed:e,foreign:n}){let r=i?"Tracked.":"Not tracked, so you can drag it.",s=[Pe(t,"packet"),`${_e(e)} malformed`];return n&&s.push(`${_e(n)} from other senders`),t+e+n?`${r} ${s.join(", ")}.`:r}function tM(i){let t=i.filter(({blank:r})=>!r),e=t.find(({inStep:r})=>r)??t.at(0);if(!e)return i.length?["late","lost WebGL: reload it"]:["","not open"];let n=`frame ${_e(e.frame)}`;return e.inStep?["good",`in step, ${n}`]:["late",`behind, ${n}`]}function eM(i){let t=i.map(()=>C("td")),e=i.map((r,s)=>{let o=C("a",{href:`/wall/${r}${location.search}`,target:"_blank"},r);return C("tr",{},C("th",{scope:"row"},o),t[s])}),n=r=>{i.forEach((s,o)=>{let[a,l]=r?tM(r.walls.filter(({window:c})=>c===s)):["late","unknown: no master"];Object.assign(t[o],{className:a,textContent:l})})};return{element:C("table",{},C("tbody",{},e)),update:n}}var nM=new Pr(-1,1,1,-1,0,1),_u=class extends Te{constructor(){super(),this.setAttribute("position",new se([-1,3,0,-1,-1,0,3,-1,0],3)),this.setAttribute("uv",new se([0,2,0,0,2,0],2))}},iM=new _u,ql=class{constructor(t){this._mesh=new Me(iM,t)}dispose(){this._mesh.geometry.dispose()}render(t){t.render(this._mesh,nM)}get material(){return this._mesh.material}set material(t){this._mesh.material=t}};var Yl=class{left=new Rr(1,1);material=new en({uniforms:{left:{value:this.left}},vertexShader:"void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }",fragmentShader:`
      uniform sampler2D left;
      void main() {
        vec3 seen = texelFetch(left, ivec2(gl_FragCoord.xy), 0).rgb;
        gl_FragColor = vec4(vec3(dot(seen, vec3(0.299, 0.587, 0.114))), 1.0);
      }`,depthTest:!1});sheet=new ql(this.material);draw(t,e){let{width:n,height:r}=t.getDrawingBufferSize(new Et);(n!==this.left.image.width||r!==this.left.image.height)&&(this.left.dispose(),this.left=this.material.uniforms.left.value=new Rr(n,r)),e("left"),t.copyFramebufferToTexture(this.left),e("right");let s=t.getContext();t.autoClear=!1,s.colorMask(!0,!1,!1,!1),this.sheet.render(t),s.colorMask(!0,!0,!0,!0),t.autoClear=!0}};async function yu(i,t,e,n){let r=decodeURIComponent(location.pathname).replace("/wall/",""),[s,o]=r.split("/"),a=C("p",{class:"notice",role:"status"},Ii);document.title=`${r} \xB7 ${document.title}`,vn(i,kl),i.classList.add("wall");let l=C("p",{class:"notice lost",hidden:!0},"This wall has lost WebGL. Reload it.");i.append(a,l);let c=Wr(t,n.signal);if(!c)return void Pt(a,"A wall needs WebGL 2.");let h=i.appendChild(c.domElement),u=new Qr(t,e),[d]=u.screens.filter(_=>_.name===s),p=new Yl,g=_=>{let E=T=>c.render(u.world.scene,d.seenFrom(T?new D(..._.eyes[T]):u.head));if(u.adopt(_),e.room.stereo==="anaglyph")p.draw(c,E);else if(e.room.stereo==="side-by-side"){let{width:T,height:y}=c.getSize(new Et);c.setScissorTest(!0);for(let[x,S]of["left","right"].entries())c.setViewport(x*T/2,0,T/2,y),c.setScissor(x*T/2,0,T/2,y),E(S)}else E(o);h.dataset.frame=String(_.number);let w=c.getContext().isContextLost();return l.hidden=!w,{selected:u.selected,blank:w}};await u.world.ready;let v=_=>Object.assign(Pt(a,_),{hidden:!_}),f=new Yr(e.run,r,n,{draw:g,trouble:v}),m=()=>{c.setDrawingBufferSize(innerWidth,innerHeight,devicePixelRatio),f.redraw()};m(),addEventListener("resize",m,{signal:n.signal});for(let _ of["webglcontextlost","webglcontextrestored"])h.addEventListener(_,f.redraw);h.addEventListener("dblclick",()=>document.fullscreenElement?document.exitFullscreen():i.requestFullscreen())}var[rM,sM,oM]=[2,3,4],aM=.02,$l=class{constructor(t,e,n){this.space=t;let r=new Os(.012,.07).rotateX(Math.PI/2).translate(0,0,.04);t.clear().add(this.beam,new Me(r,new un({color:Vr})));let s={connected:o=>Object.assign(this,{source:o.data}),disconnected:()=>Object.assign(this,{source:void 0,gripping:!1}),squeezestart:()=>Object.assign(this,{gripping:!0}),squeezeend:()=>Object.assign(this,{gripping:!1}),selectstart:()=>e(this)};for(let o of Object.keys(s))t.addEventListener(o,s[o]),n.addEventListener("abort",()=>t.removeEventListener(o,s[o]))}space;beam=Ul();source;gripping=!1;wasPressed=!1;wasFlicked=!1;get ray(){return new Le().applyMatrix4(this.space.matrixWorld)}get stick(){let t=this.source?.gamepad?.axes??[];return{x:qr(t[rM]),y:qr(t[sM])}}flick(){let{x:t}=this.stick,e=!this.wasFlicked&&Math.abs(t)>.7;return this.wasFlicked=e||this.wasFlicked&&Math.abs(t)>.3,e?Math.sign(t):0}pressedFace(){let t=this.wasPressed;return this.wasPressed=this.source?.gamepad?.buttons[oM]?.pressed??!1,this.wasPressed&&!t}};function Bp(i){if(i.length===1)return i[0].space.matrixWorld.clone();let[t,e]=i.map(({ray:s})=>s.origin),n=new D().setScalar(Math.max(t.distanceTo(e),aM)),r=Math.atan2(e.x-t.x,e.z-t.z);return new Kt().makeRotationY(r).scale(n).setPosition(t.lerp(e,.5))}var Zl={centre:new D(0,1.35,-1.5),scale:.75},bu={corner:new D(-.78,.12,-.52),width:.5,turn:.7},[lM,cM]=[1,Math.PI/6],[hM,uM]=[.02,500],Mu=new D(0,1,0),Kl=class{constructor(t,e,n){this.renderer=t;this.tour=e;this.session=n;let r=o=>this.select(o);this.hands=[0,1].map(o=>new $l(t.xr.getController(o),r,this.life.signal));let s=[["Reset",()=>this.reset()],["Exit VR",()=>n.end()]];e.viewer.payload.thumbnails&&s.unshift(["Images",()=>e.toggleThumbnails()]),this.panel=new jr(e.viewer,{turn:(o,a)=>e.turn(o,a),buttons:s}),this.panel.scale.setScalar(bu.width),this.rig.add(this.camera,dM(),this.panel,...this.hands.map(({space:o})=>o))}renderer;tour;session;life=new AbortController;rig=new Xe;camera=new Ie(60,1,.03,2e3);head=new D;facing=new be;hands;pointer;panel;panelWanted=!0;held;time=0;async run(){let{renderer:t,session:e}=this,{world:n,viewer:r}=this.tour,s=new Promise(o=>t.xr.addEventListener("sessionend",o));try{t.xr.enabled=!0,await t.xr.setSession(e).catch(o=>e.end().then(()=>Promise.reject(o))),n.scene.add(this.rig),[n.room.visible,n.grain]=[!0,1],this.reset(),t.setAnimationLoop((o,a)=>a&&this.frame(o,a)),await s}finally{t.setAnimationLoop(null),t.xr.enabled=n.room.visible=!1,n.scene.remove(this.rig),n.model.matrix.identity(),r.store.set({hover:null}),this.panel.material.map?.dispose(),this.life.abort()}}reset(){this.rig.position.setScalar(0),this.rig.quaternion.identity(),this.tour.world.model.matrix.makeScale(Zl.scale,Zl.scale,Zl.scale).setPosition(Zl.centre)}frame(t,e){let{renderer:n,rig:r,camera:s,tour:o}=this,a=n.xr.getReferenceSpace(),l=a&&e.getViewerPose(a);if(!l)return;let c=new Kt().fromArray(l.transform.matrix),h=Math.min((t-this.time)/1e3,.1);this.time=t,this.travel(c,h),this.placePanel(c),r.updateMatrixWorld(),this.head.setFromMatrixPosition(c).applyMatrix4(r.matrix),this.facing.setFromRotationMatrix(c).premultiply(r.quaternion),this.grab(),o.advance(),this.aim(),o.world.prepare(this.head),n.render(o.world.scene,s)}travel(t,e){let{rig:n}=this,r=lM*e*Math.max(1,Math.sqrt(this.tour.world.model.matrix.getMaxScaleOnAxis()));for(let s of this.hands){let{x:o,y:a}=s.stick;if(s.source?.handedness==="right"){let l=-cM*s.flick();n.position.sub(this.head).applyAxisAngle(Mu,l).add(this.head),n.rotateY(l),Math.abs(a)>Math.abs(o)&&(n.position.y-=a*r)}else{let l=new D(o,0,a).applyAxisAngle(Mu,Su(t)).applyQuaternion(n.quaternion);n.position.addScaledVector(l,r)}}}placePanel(t){let{panel:e}=this;this.hands.filter(n=>n.pressedFace()).length&&(e.visible=this.panelWanted=!e.visible),this.panelWanted&&(this.panelWanted=!1,e.position.setFromMatrixPosition(t).add(bu.corner.clone().applyAxisAngle(Mu,Su(t))),e.rotation.y=Su(t)+bu.turn)}grab(){let t=this.hands.filter(o=>o.gripping),e=this.held;if(this.held=t.length?{count:t.length,grip:Bp(t)}:void 0,!this.held||e?.count!==t.length)return;let{matrix:n}=this.tour.world.model,r=this.held.grip.clone().multiply(e.grip.invert()).multiply(n),s=r.getMaxScaleOnAxis();s>hM&&s<uM&&n.copy(r)}aim(){let{world:t,viewer:e,embedding:n}=this.tour,r=this.hands.filter(({source:l})=>l),s=r.find(l=>l===this.pointer)??r.find(({source:l})=>l?.handedness==="right")??r[0],[o,a]=[null,-1];for(let l of r){let{ray:c}=l,h=this.panel.aim(c),u=h?.distance??.15;h?a=Math.max(a,h.key):l===s&&!this.held&&(o=t.pick(c,this.facing),u=o===null?3:c.origin.distanceTo(t.where(o))),l.beam.scale.z=-u}e.store.set({hover:o}),this.panel.update(n,a)}select(t){this.pointer=t,t.space.updateMatrixWorld();let e=this.panel.aim(t.ray);e?e.press?.():this.tour.select(this.tour.world.pick(t.ray,this.facing))}};function dM(){let i=new un({color:"#e1e3e8",depthWrite:!1});return Object.assign(new Me(new Fs(1,48).rotateX(-Math.PI/2),i),{renderOrder:-1})}function Su({elements:i}){return Math.atan2(-i[2],i[0])}var fM="No headset was found. To enter VR, run \u201Cveridim serve RESULT --host 0.0.0.0\u201D on the saved result, and open the printed address in the headset's browser.";function kp(i,t,e){let n=C("span",{class:"vr-note",role:"status"}),r=Jt("Enter VR",()=>a(),{class:"enter-vr",hidden:!0}),{xr:s}=navigator,o=async()=>{r.hidden=!await s?.isSessionSupported("immersive-vr").catch(()=>!1),Pt(n,r.hidden&&(isSecureContext?fM:"A headset needs this page over HTTPS."))},a=async()=>{r.disabled=!0,Pt(n);try{let l=await s?.requestSession("immersive-vr",{requiredFeatures:["local-floor"]});l&&await new Kl(i,t,l).run()}catch(l){Pt(n,`The headset did not start: ${l instanceof Error?l.message:l}`)}r.disabled=!1,e()};return o(),s?.addEventListener("devicechange",o),C("span",{class:"control vr screen-only"},r,n)}var pM=900,Jl=class{constructor(t){this.viewer=t;let{embedding:e}=t.store.state;this.choices=Hr(t),this.embedding=this.previous=this.choices.includes(e)?e:this.choices[0],this.world=new Gr(t,this.embedding)}viewer;world;choices;embedding;previous;changed=Number.NEGATIVE_INFINITY;follow(t){t===this.embedding||!this.choices.includes(t)||([this.previous,this.embedding]=[this.embedding,t],matchMedia("(prefers-reduced-motion: reduce)").matches||(this.changed=performance.now()))}advance(){let t=Math.min(1,(performance.now()-this.changed)/pM);return this.world.show(this.previous,this.embedding,t),t<1}turn(t,e){let{store:n,payload:r}=this.viewer,s=t==="embedding"?this.choices:[...r.colorings.keys()],o=s.indexOf(t==="embedding"?this.embedding:n.state.coloring);n.set({[t]:s.at((o+e)%s.length)})}toggleThumbnails(){let{store:t,payload:e}=this.viewer;t.set({thumbnails:e.thumbnails!==null&&!t.state.thumbnails})}select(t){this.viewer.store.set({embedding:this.embedding}),this.viewer.store.select(t===null?[]:[t])}};var zp=`.scene{position:relative;height:clamp(320px,72vh,720px);margin-top:10px}.scene canvas{position:absolute;width:100%;height:100%;border-radius:8px;cursor:grab}.enter-vr,.enter-vr:hover{border-color:var(--accent);background:var(--accent);color:#fff}.vr:has(.enter-vr[hidden]){flex-basis:100%}.control>.vr-note{flex:initial;font-size:12.5px;color:var(--soft)}
`;var Vp={type:"change"},Eu={type:"start"},Hp={type:"end"},jl=new Le,Gp=new Ke,gM=Math.cos(70*qe.DEG2RAD),Ue=new D,nn=2*Math.PI,ne={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},wu=1e-6,Ql=class extends Gs{constructor(t,e=null){super(t,e),this.state=ne.NONE,this.target=new D,this.cursor=new D,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:Ti.ROTATE,MIDDLE:Ti.DOLLY,RIGHT:Ti.PAN},this.touches={ONE:Ai.ROTATE,TWO:Ai.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new D,this._lastQuaternion=new be,this._lastTargetPosition=new D,this._quat=new be().setFromUnitVectors(t.up,new D(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new Lr,this._sphericalDelta=new Lr,this._scale=1,this._panOffset=new D,this._rotateStart=new Et,this._rotateEnd=new Et,this._rotateDelta=new Et,this._panStart=new Et,this._panEnd=new Et,this._panDelta=new Et,this._dollyStart=new Et,this._dollyEnd=new Et,this._dollyDelta=new Et,this._dollyDirection=new D,this._mouse=new Et,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=vM.bind(this),this._onPointerDown=xM.bind(this),this._onPointerUp=_M.bind(this),this._onContextMenu=TM.bind(this),this._onMouseWheel=MM.bind(this),this._onKeyDown=SM.bind(this),this._onTouchStart=wM.bind(this),this._onTouchMove=EM.bind(this),this._onMouseDown=yM.bind(this),this._onMouseMove=bM.bind(this),this._interceptControlDown=AM.bind(this),this._interceptControlUp=RM.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(t){this._cursorStyle=t,t==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(t){super.connect(t),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=ne.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(t){t.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=t}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(Vp),this.update(),this.state=ne.NONE}pan(t,e){this._pan(t,e),this.update()}dollyIn(t){this._dollyIn(t),this.update()}dollyOut(t){this._dollyOut(t),this.update()}rotateLeft(t){this._rotateLeft(t),this.update()}rotateUp(t){this._rotateUp(t),this.update()}update(t=null){let e=this.object.position;Ue.copy(e).sub(this.target),Ue.applyQuaternion(this._quat),this._spherical.setFromVector3(Ue),this.autoRotate&&this.state===ne.NONE&&this._rotateLeft(this._getAutoRotationAngle(t)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let n=this.minAzimuthAngle,r=this.maxAzimuthAngle;isFinite(n)&&isFinite(r)&&(n<-Math.PI?n+=nn:n>Math.PI&&(n-=nn),r<-Math.PI?r+=nn:r>Math.PI&&(r-=nn),n<=r?this._spherical.theta=Math.max(n,Math.min(r,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(n+r)/2?Math.max(n,this._spherical.theta):Math.min(r,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let s=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let o=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),s=o!=this._spherical.radius}if(Ue.setFromSpherical(this._spherical),Ue.applyQuaternion(this._quatInverse),e.copy(this.target).add(Ue),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let o=null;if(this.object.isPerspectiveCamera){let a=Ue.length();o=this._clampDistance(a*this._scale);let l=a-o;this.object.position.addScaledVector(this._dollyDirection,l),this.object.updateMatrixWorld(),s=!!l}else if(this.object.isOrthographicCamera){let a=new D(this._mouse.x,this._mouse.y,0);a.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),s=l!==this.object.zoom;let c=new D(this._mouse.x,this._mouse.y,0);c.unproject(this.object),this.object.position.sub(c).add(a),this.object.updateMatrixWorld(),o=Ue.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;o!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(o).add(this.object.position):(jl.origin.copy(this.object.position),jl.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(jl.direction))<gM?this.object.lookAt(this.target):(Gp.setFromNormalAndCoplanarPoint(this.object.up,this.target),jl.intersectPlane(Gp,this.target))))}else if(this.object.isOrthographicCamera){let o=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),o!==this.object.zoom&&(this.object.updateProjectionMatrix(),s=!0)}return this._scale=1,this._performCursorZoom=!1,s||this._lastPosition.distanceToSquared(this.object.position)>wu||8*(1-this._lastQuaternion.dot(this.object.quaternion))>wu||this._lastTargetPosition.distanceToSquared(this.target)>wu?(this.dispatchEvent(Vp),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(t){return t!==null?nn/60*this.autoRotateSpeed*t:nn/60/60*this.autoRotateSpeed}_getZoomScale(t){let e=Math.abs(t*.01);return Math.pow(.95,this.zoomSpeed*e)}_rotateLeft(t){this._sphericalDelta.theta-=t}_rotateUp(t){this._sphericalDelta.phi-=t}_panLeft(t,e){Ue.setFromMatrixColumn(e,0),Ue.multiplyScalar(-t),this._panOffset.add(Ue)}_panUp(t,e){this.screenSpacePanning===!0?Ue.setFromMatrixColumn(e,1):(Ue.setFromMatrixColumn(e,0),Ue.crossVectors(this.object.up,Ue)),Ue.multiplyScalar(t),this._panOffset.add(Ue)}_pan(t,e){let n=this.domElement;if(this.object.isPerspectiveCamera){let r=this.object.position;Ue.copy(r).sub(this.target);let s=Ue.length();s*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*t*s/n.clientHeight,this.object.matrix),this._panUp(2*e*s/n.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(t*(this.object.right-this.object.left)/this.object.zoom/n.clientWidth,this.object.matrix),this._panUp(e*(this.object.top-this.object.bottom)/this.object.zoom/n.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(t,e){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let n=this.domElement.getBoundingClientRect(),r=t-n.left,s=e-n.top,o=n.width,a=n.height;this._mouse.x=r/o*2-1,this._mouse.y=-(s/a)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(t){return Math.max(this.minDistance,Math.min(this.maxDistance,t))}_handleMouseDownRotate(t){this._rotateStart.set(t.clientX,t.clientY)}_handleMouseDownDolly(t){this._updateZoomParameters(t.clientX,t.clientY),this._dollyStart.set(t.clientX,t.clientY)}_handleMouseDownPan(t){this._panStart.set(t.clientX,t.clientY)}_handleMouseMoveRotate(t){this._rotateEnd.set(t.clientX,t.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let e=this.domElement;this._rotateLeft(nn*this._rotateDelta.x/e.clientHeight),this._rotateUp(nn*this._rotateDelta.y/e.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(t){this._dollyEnd.set(t.clientX,t.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(t){this._panEnd.set(t.clientX,t.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(t){this._updateZoomParameters(t.clientX,t.clientY),t.deltaY<0?this._dollyIn(this._getZoomScale(t.deltaY)):t.deltaY>0&&this._dollyOut(this._getZoomScale(t.deltaY)),this.update()}_handleKeyDown(t){let e=!1;switch(t.code){case this.keys.UP:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),e=!0;break;case this.keys.BOTTOM:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(-nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),e=!0;break;case this.keys.LEFT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),e=!0;break;case this.keys.RIGHT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(-nn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),e=!0;break}e&&(t.preventDefault(),this.update())}_handleTouchStartRotate(t){if(this._pointers.length===1)this._rotateStart.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._rotateStart.set(n,r)}}_handleTouchStartPan(t){if(this._pointers.length===1)this._panStart.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._panStart.set(n,r)}}_handleTouchStartDolly(t){let e=this._getSecondPointerPosition(t),n=t.pageX-e.x,r=t.pageY-e.y,s=Math.sqrt(n*n+r*r);this._dollyStart.set(0,s)}_handleTouchStartDollyPan(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enablePan&&this._handleTouchStartPan(t)}_handleTouchStartDollyRotate(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enableRotate&&this._handleTouchStartRotate(t)}_handleTouchMoveRotate(t){if(this._pointers.length==1)this._rotateEnd.set(t.pageX,t.pageY);else{let n=this._getSecondPointerPosition(t),r=.5*(t.pageX+n.x),s=.5*(t.pageY+n.y);this._rotateEnd.set(r,s)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let e=this.domElement;this._rotateLeft(nn*this._rotateDelta.x/e.clientHeight),this._rotateUp(nn*this._rotateDelta.y/e.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(t){if(this._pointers.length===1)this._panEnd.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._panEnd.set(n,r)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(t){let e=this._getSecondPointerPosition(t),n=t.pageX-e.x,r=t.pageY-e.y,s=Math.sqrt(n*n+r*r);this._dollyEnd.set(0,s),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let o=(t.pageX+e.x)*.5,a=(t.pageY+e.y)*.5;this._updateZoomParameters(o,a)}_handleTouchMoveDollyPan(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enablePan&&this._handleTouchMovePan(t)}_handleTouchMoveDollyRotate(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enableRotate&&this._handleTouchMoveRotate(t)}_addPointer(t){this._pointers.push(t.pointerId)}_removePointer(t){delete this._pointerPositions[t.pointerId];for(let e=0;e<this._pointers.length;e++)if(this._pointers[e]==t.pointerId){this._pointers.splice(e,1);return}}_isTrackingPointer(t){for(let e=0;e<this._pointers.length;e++)if(this._pointers[e]==t.pointerId)return!0;return!1}_trackPointer(t){let e=this._pointerPositions[t.pointerId];e===void 0&&(e=new Et,this._pointerPositions[t.pointerId]=e),e.set(t.pageX,t.pageY)}_getSecondPointerPosition(t){let e=t.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[e]}_customWheelEvent(t){let e=t.deltaMode,n={clientX:t.clientX,clientY:t.clientY,deltaY:t.deltaY};switch(e){case 1:n.deltaY*=16;break;case 2:n.deltaY*=100;break}return t.ctrlKey&&!this._controlActive&&(n.deltaY*=10),n}};function xM(i){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(i.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(i)&&(this._addPointer(i),i.pointerType==="touch"?this._onTouchStart(i):this._onMouseDown(i),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function vM(i){this.enabled!==!1&&(i.pointerType==="touch"?this._onTouchMove(i):this._onMouseMove(i))}function _M(i){switch(this._removePointer(i),this._pointers.length){case 0:this.domElement.releasePointerCapture(i.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(Hp),this.state=ne.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let t=this._pointers[0],e=this._pointerPositions[t];this._onTouchStart({pointerId:t,pageX:e.x,pageY:e.y});break}}function yM(i){let t;switch(i.button){case 0:t=this.mouseButtons.LEFT;break;case 1:t=this.mouseButtons.MIDDLE;break;case 2:t=this.mouseButtons.RIGHT;break;default:t=-1}switch(t){case Ti.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(i),this.state=ne.DOLLY;break;case Ti.ROTATE:if(i.ctrlKey||i.metaKey||i.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(i),this.state=ne.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(i),this.state=ne.ROTATE}break;case Ti.PAN:if(i.ctrlKey||i.metaKey||i.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(i),this.state=ne.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(i),this.state=ne.PAN}break;default:this.state=ne.NONE}this.state!==ne.NONE&&this.dispatchEvent(Eu)}function bM(i){switch(this.state){case ne.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(i);break;case ne.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(i);break;case ne.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(i);break}}function MM(i){this.enabled===!1||this.enableZoom===!1||this.state!==ne.NONE||(i.preventDefault(),this.dispatchEvent(Eu),this._handleMouseWheel(this._customWheelEvent(i)),this.dispatchEvent(Hp))}function SM(i){this.enabled!==!1&&this._handleKeyDown(i)}function wM(i){switch(this._trackPointer(i),this._pointers.length){case 1:switch(this.touches.ONE){case Ai.ROTATE:if(this.enableRotate===!1){this.state=ne.NONE;break}this._handleTouchStartRotate(i),this.state=ne.TOUCH_ROTATE;break;case Ai.PAN:if(this.enablePan===!1){this.state=ne.NONE;break}this._handleTouchStartPan(i),this.state=ne.TOUCH_PAN;break;default:this.state=ne.NONE}break;case 2:switch(this.touches.TWO){case Ai.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(i),this.state=ne.TOUCH_DOLLY_PAN;break;case Ai.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(i),this.state=ne.TOUCH_DOLLY_ROTATE;break;default:this.state=ne.NONE}break;default:this.state=ne.NONE}this.state!==ne.NONE&&this.dispatchEvent(Eu)}function EM(i){switch(this._trackPointer(i),this.state){case ne.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(i),this.update();break;case ne.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(i),this.update();break;case ne.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(i),this.update();break;case ne.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(i),this.update();break;default:this.state=ne.NONE}}function TM(i){this.enabled!==!1&&i.preventDefault()}function AM(i){i.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function RM(i){i.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var Wp=new D(.5,.36,1).setLength(4.6),CM=new D(0,1,0),tc=class{constructor(t,e){this.canvas=t;this.moved=e;this.controls=Object.assign(new Ql(this.camera,t),{minDistance:.02,maxDistance:30}),this.controls.addEventListener("change",()=>{this.flying&&this.shift(this.stand.clone().sub(this.camera.position)),e()}),t.addEventListener("wheel",n=>this.wheel(n),{passive:!1});for(let n of["focus","blur"])t.addEventListener(n,()=>this.fly(this.flying));this.fly(!1),this.reset()}canvas;moved;camera=new Ie(40,1,.005,100);controls;steering={move:[0,0,0],turn:0,grow:0};flying=!1;stand=new D;time=0;get distance(){return this.controls.getDistance()}get grain(){return Math.min(1,Math.sqrt(this.distance/Wp.length()))}get pose(){return[...this.camera.position,...this.controls.target]}set pose(t){this.place(new D().fromArray(t),new D().fromArray(t,3))}fly(t){this.flying=t,this.stand.copy(this.camera.position);let e=this.canvas.matches(":focus");this.canvas.style.touchAction=e?"none":"pan-y";let n=t?-.12:.7;Object.assign(this.controls,{enableZoom:e&&!t,enablePan:!t,rotateSpeed:n})}reset(){this.place(Wp,new D)}centreOn(t){this.place(this.camera.position.clone().sub(this.controls.target).multiplyScalar(.6).add(t),t)}frame({center:t,radius:e}){let n=Math.max(.15,1.2*e/Math.sin(qe.degToRad(this.camera.fov/2)));this.place(this.camera.position.clone().sub(this.controls.target).setLength(n).add(t),t)}fit(t,e){Object.assign(this.camera,{aspect:t/e,zoom:Math.min(1,t/e)}),this.camera.updateProjectionMatrix()}advance(){let t=performance.now(),e=Math.min((t-this.time)/1e3,.05);if(this.time=t,!Ol(this.steering))return!1;let{camera:n,controls:r,steering:s}=this,o=new D(...s.move).applyQuaternion(n.quaternion);this.shift(o.multiplyScalar(.35*this.distance*e));let a=n.position.clone().sub(r.target).applyAxisAngle(CM,s.turn*e);return this.flying?this.place(n.position,n.position.clone().sub(a)):this.place(a.divideScalar(Math.exp(s.grow*e)).add(r.target),r.target),!0}ray(t){let{clientWidth:e,clientHeight:n}=this.canvas,[r,s]=t?mi(this.canvas,t):[e/2,n/2],o=new Zi;return o.setFromCamera(new Et(2*r/e-1,1-2*s/n),this.camera),o.ray}angle(t){return qe.degToRad(this.camera.getEffectiveFOV())*t/this.canvas.clientHeight}wheel(t){if(!this.flying||!this.canvas.matches(":focus"))return;t.preventDefault();let e=this.ray(t).direction.multiplyScalar(-.04*Math.sign(t.deltaY)*this.distance);this.shift(e),this.place(this.camera.position,this.controls.target)}shift(t){this.camera.position.add(t),this.controls.target.add(t)}place(t,e){this.stand.copy(t),this.camera.position.copy(t),this.controls.target.copy(e),this.controls.update(),this.moved()}};var Xp=6,PM=`Drag to turn; right-drag to pan; click a point for its neighbours, and double-click to circle it. After a click, the wheel zooms and the keys work: ${Fl}`;function Au(i,t,e,n){let r=Wr(t,n);if(!r)return Pt(i,C("p",{class:"note"},"This view needs WebGL 2.")),null;let s=new Tu(r,new Jl(t),e,n);return vn(i,zp),Pt(i,s.controls(),s.frame,C("p",{class:"note screen-only"},PM)),s.start(),s}var Tu=class{constructor(t,e,n,r){this.renderer=t;this.tour=e;this.describe=n;this.signal=r;this.canvas=Object.assign(t.domElement,{tabIndex:0,ariaLabel:"The embedding in 3D"}),this.canvas.role="application",this.frame=C("div",{class:"scene"},this.canvas),this.pilot=new tc(this.canvas,this.redraw),e.world.room.visible=!1}renderer;tour;describe;signal;frame;actions=C("span",{class:"actions"});pilot;canvas;pointer;request=0;controls(){let{tour:t,pilot:e,renderer:n}=this,{store:r,payload:s}=t.viewer,o=t.choices.map(d=>s.embeddings[d].name),a=Qe("Embedding in 3D",o,d=>r.set({embedding:t.choices[d]})),l=r.watch(["embedding"],({embedding:d})=>{t.follow(d),a.select.value=String(t.choices.indexOf(t.embedding))});this.signal.addEventListener("abort",l);let c=pi("Fly",!1,d=>{this.canvas.focus(),e.fly(d)}),h=Jt("Reset view",()=>e.reset()),u=kp(n,t,()=>this.drawNow(devicePixelRatio));return C("div",{class:"controls"},a.element,Pt(this.actions,c,h),u)}start(){let{tour:t,pilot:e,renderer:n,canvas:r,signal:s}=this,o=["embedding","coloring","selection","hover","thumbnails"],a=t.viewer.store.watch([...o],this.redraw);t.world.ready.then(this.redraw),r.addEventListener("webglcontextrestored",this.redraw),this.followPointer(),Bl(r,{steer:c=>{e.steering=c,this.redraw()},act:c=>this.act(c)},s),s.addEventListener("abort",()=>{a(),t.world.stop(),e.controls.dispose(),n.xr.getSession()?.end()})}drawNow(t){let{clientWidth:e,clientHeight:n}=this.frame;if(this.renderer.xr.isPresenting||!e||!n)return;let r=t===devicePixelRatio?Math.min(t,2):t;this.renderer.setDrawingBufferSize(e,n,r),this.pilot.fit(e,n),this.draw()}zoomToSelection(){let{pose:t}=this.pilot;return this.pilot.frame(this.tour.world.litBounds()),()=>Object.assign(this.pilot,{pose:t})}pointAt(t){let{pilot:e}=this;return this.tour.world.pick(e.ray(t),e.camera.quaternion,e.angle(t?Xp:60))}hover(t,e){this.tour.viewer.store.set({hover:e}),this.canvas.style.cursor=e===null?"":"pointer",this.describe(t,e,this.tour.embedding)}followPointer(){let{canvas:t,tour:e}=this,n;t.addEventListener("pointerdown",r=>{n=r,t.focus({preventScroll:!0})}),t.addEventListener("pointermove",r=>{this.pointer=r.buttons?void 0:r,this.hover(r,r.buttons?null:this.pointAt(r))}),t.addEventListener("pointerleave",r=>{this.pointer=void 0,this.hover(r,null)}),t.addEventListener("click",r=>{if(!n||Math.hypot(r.x-n.x,r.y-n.y)>=Xp)return;let{selection:s}=e.viewer.store.state;r.detail!==2?e.select(this.pointAt(n)):s.length===1&&this.pilot.centreOn(e.world.where(s[0]))})}act(t){let{tour:e}=this;t==="embedding"||t==="coloring"?e.turn(t,1):t==="thumbnails"?e.toggleThumbnails():t==="reset"?this.pilot.reset():e.select(t==="pick"?this.pointAt():null)}redraw=()=>{this.canvas.ariaBusy="true",this.request||=requestAnimationFrame(()=>{this.request=0,this.draw()})};draw(){let{tour:t,pilot:e,renderer:n}=this;if(n.xr.isPresenting||this.signal.aborted)return;let r=[t.advance(),e.advance()].includes(!0);t.world.grain=e.grain,t.world.prepare(e.camera.position),n.render(t.world.scene,e.camera),this.canvas.ariaBusy=String(this.request!==0),this.pointer&&this.hover(this.pointer,r?null:this.pointAt(this.pointer)),r&&this.redraw()}};function ec(i){return C("span",{class:"swatch",style:`background:${i}`})}function Ru({low:i,high:t,colors:e,ends:n,clipped:r}){let[s,o]=[Qt(i),Qt(t)];return C("span",{class:"ramp"},n&&C("em",{},n[0]),r[0]?`\u2264 ${s}`:s,C("span",{class:"bar",style:`background:linear-gradient(to right,${e.join()})`}),r[1]?`\u2265 ${o}`:o,n&&C("em",{},n[1]))}function IM(i,t,{names:e,colors:n}){let r=(o,a)=>Jt([ec(n[a]),o],()=>i.selectClass(t,a),{class:"entry",title:"Select these points"}),s=new Set(n).size;return[e.map(r),s<e.length&&C("em",{},`${Pe(s,"colour")}, repeated`)]}function oo(i){let{coloring:t}=i.store.state,{scale:e,missing:n}=i.payload.colorings[t];return[e.kind==="ramp"?Ru(e):IM(i,t,e),n&&C("span",{class:"entry"},ec(i.payload.missingColor),n)]}function ts(i){let{store:t,payload:e}=i,n=C("div",{class:"legend",role:"group","aria-label":"Legend"}),r=e.embeddings.map(({name:o})=>o),s=Qe("A click selects in",r,o=>t.set({embedding:o}));return s.element.classList.add("screen-only"),t.watch(["embedding"],({embedding:o})=>{s.select.value=String(o)}),t.watch(["coloring"],({coloring:o})=>{let{scale:a,values:l}=e.colorings[o];Pt(n,oo(i),a.kind==="classes"&&new Set(l).size>1&&s.element)}),n}var Cu=14;function Ae(i){return C("dl",{class:"facts"},i.map(([t,e])=>[C("dt",{},t),C("dd",{},e)]))}var nc=class{element=C("div",{class:"tooltip",role:"tooltip",hidden:!0});show({clientX:t,clientY:e},...n){let r=Pt(this.element,n);r.hidden=!1;let s=(c,h,u)=>Math.max(0,c+Cu+h<u?c+Cu:c-Cu-h),o=(r.parentElement??r).getBoundingClientRect(),a=s(t,r.offsetWidth,o.right)-o.left,l=s(e,r.offsetHeight,innerHeight)-o.top;r.style.translate=`${a}px ${l}px`}hide(){this.element.hidden=!0}attach(t,e){let n=(s,o)=>t.addEventListener(s,o),r=s=>this.show(s,e(s));return n("pointermove",s=>s.pointerType!=="touch"&&r(s)),n("pointerleave",s=>s.pointerType!=="touch"&&this.hide()),n("click",s=>s.detail>0&&r(s)),t}};var[LM,NM]=[640,2400];function Li(i,t,e){return Jt("Save",()=>UM(i,e()),{class:"quiet save",title:"Save as PNG, with its title and legend","aria-label":`Save ${t}`})}function DM({redraws:i},t){let{offsetWidth:e,offsetHeight:n,style:r}=t,s=Math.max(LM,e),o=Math.max(2,NM/s);r.width=`${s}px`,t.matches(".quality")||(r.height=`${Math.round(n*s/e)}px`),i.drawNow(t,o);let a=ki(t);return r.width=r.height="",i.drawNow(t),{made:a,scale:o}}async function UM(i,{title:t,details:e,body:n,legend:r}){let{made:s,scale:o}=DM(i,n),a=C("div",{class:"veridim sheet"},C("h2",{},t),C("p",{class:"note"},[i.report.title,...e].filter(Boolean).join(" \xB7 ")),s,C("div",{class:"legend"},r()));n.closest(".report")?.append(a);let{left:l,top:c,width:h,height:u}=a.getBoundingClientRect(),d=C("canvas",{width:Math.ceil(h*o),height:Math.ceil(u*o)}),p=Object.assign(d.getContext("2d"),{fillStyle:"#fff"});p.fillRect(0,0,d.width,d.height),p.scale(o,o);for(let E of a.querySelectorAll("canvas")){let w=E.getBoundingClientRect();p.drawImage(E,w.left-l,w.top-c,w.width,w.height),E.style.visibility="hidden"}let g=At("foreignObject",{width:h,height:u},C("style",{},ed(n)),a),f=new XMLSerializer().serializeToString(At("svg",{width:h,height:u},g)).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu," "),m=C("img",{src:`data:image/svg+xml,${encodeURIComponent(f)}`});await m.decode(),p.drawImage(m,0,0,h,u);let _=`${i.report.title} ${t}`.replace(/[^\p{L}\p{N}]+/gu,"-");d.toBlob(E=>E&&xo(E,`${_}.png`))}var ao="#5b6270",es="#d55e00",OM=6.8,ic={left:28,right:12,top:10,bottom:40};function Ni(i){let t=i.filter(s=>s!==null),[e,n]=t.length?[Math.min(...t),Math.max(...t)]:[0,1],r=.06*(n-e)||.05*Math.abs(n)||.5;return[e-r,n+r]}function qp({range:i,logarithmic:t},e,n){let r=t?Math.log:Number,[s,o]=i.map(a=>r(a));return a=>e+(r(a)-s)/(o-s||1)*(n-e)}function Yp(i,t){let[e,n]=[Math.min(...i.range),Math.max(...i.range)],r=()=>no(Math.log10(e),Math.log10(n),t).filter(Number.isInteger),s=()=>i.logarithmic?r().map(o=>10**o):no(e,n,t);return i.ticks??s().map(o=>[o,Qt(o,5)])}function On(i,t,e,n){let[r,s]=[i.clientWidth-ic.right,i.clientHeight-ic.bottom],o=Yp(e,5),a=ic.left+OM*Math.max(3,...o.map(([,p])=>p.length)),{top:l}=ic,[c,h]=[qp(t,a,r),qp(e,s,l)],u=(p,g)=>At("text",{"text-anchor":"middle",...p},g),d=At("svg",{class:"chart",height:i.clientHeight,role:"img","aria-label":`${e.title} against ${t.title}`},o.map(([p,g])=>[At("line",{class:"grid",x1:a,x2:r,y1:h(p),y2:h(p)}),u({x:a-6,y:h(p)+4,"text-anchor":"end"},g)]),Yp(t,Math.max(2,(r-a)/70)).map(([p,g])=>[At("line",{class:"axis",x1:c(p),x2:c(p),y1:s,y2:s+4}),u({x:c(p),y:s+17},g)]),At("line",{class:"axis",x1:a,x2:r,y1:s,y2:s}),u({class:"title",x:(a+r)/2,y:s+35},t.title),u({class:"title",transform:`translate(11,${(l+s)/2}) rotate(-90)`},e.title),n(c,h));return Pt(i,d),d}function ns(i,t,e,n=0){let r=mi(i,t)[n];return Lp(e,s=>Math.abs(s-r))}function rc([i,t],e){return Array.from({length:e},(n,r)=>i+(t-i)*(r+.5)/e)}function ti(i,t){return At("polyline",{points:i.join(" "),fill:"none","stroke-linejoin":"round",...t})}function Fn(i,t){return C("span",{class:"entry"},ec(i),t)}function Pu(i,t){let{title:e,guide:n,follows:r,draw:s,controls:o,ofEmbedding:a=!1}=t,l=C("div",{class:"plot"}),c=C("div",{class:"legend"}),h=i.redraws.add(l,()=>{let d=s(Pt(l));d===!1&&Pt(l,C("p",{class:"note"},"Not computed for this choice.")),Pt(c,d)});return i.store.watch(r,h),Iu(i,e,n,()=>{let{embedding:d,selection:p}=i.store.state,g=[a&&i.report.embeddings[d].name,r.includes("selection")&&p.length>0&&`${Pe(p.length,"point")} selected`];return{title:e,details:g,body:l,legend:()=>[...ki(c).childNodes]}},[l,c,o])}function Iu(i,t,e,n,r){let s=[Li(i,t,n),C("strong",{},t),C("span",{class:"note"},e)];return C("figure",{"data-name":t},C("figcaption",{},s),r)}function FM(i,t,e){let n=Array(t).fill(0);for(let r of e)n[i[r]]++;return n}function $p({report:i,store:t,tooltip:e}){return{title:"Density",guide:"How crowded the points are. Drag across it to select by density in the picture.",follows:["embedding","selection"],draw:r=>{let s=i.diagnostics[t.state.embedding].density;if(!s)return!1;let{bins:o,range:a,label:l}=s,{selection:c}=t.state,[h,u]=[we(s.data),we(s.shown)],d=[h,u].map(y=>FM(y,o,c.length?c:y.keys())),p=y=>a[0]+(a[1]-a[0])*y/o,g={title:c.length?"selected points":"points",range:[0,1.05*Math.max(5,...d.flat())]},v=At("rect",{class:"lasso"}),f=[],m=On(r,{title:l,range:a},g,(y,x)=>(f=Array.from({length:o+1},(P,A)=>y(p(A))),v.setAttribute("height",String(x(0))),[d.map((P,A)=>{let U=P.flatMap((F,z)=>[z,z+1].map(X=>[f[X],x(F)])),L=[ao,es][A],N={stroke:L,fill:L,"fill-opacity":.16,"stroke-width":1.3};return ti([[f[0],x(0)],...U,[f[o],x(0)]],N)}),v])),_=null,E=rc([f[0],f[o]],o),w=y=>ns(m,y,E);e.attach(m,y=>{let x=w(y);return Ae([["density",`${Qt(p(x))} to ${Qt(p(x+1))}`],["points in the data",_e(d[0][x])],["points in the picture",_e(d[1][x])]])});let T=(y,x)=>[y,w(x)].sort((S,P)=>S-P);return m.classList.add("brushable"),m.addEventListener("pointerdown",y=>{m.setPointerCapture(y.pointerId),_=w(y)}),m.addEventListener("pointermove",y=>{if(_===null)return;let[x,S]=T(_,y);v.setAttribute("x",String(f[x])),v.setAttribute("width",String(f[S+1]-f[x]))}),m.addEventListener("pointerup",y=>{if(_===null)return;let[x,S]=T(_,y);_=null,!(x===S&&y.pointerType==="touch")&&t.select([...u.keys()].filter(P=>u[P]>=x&&u[P]<=S))}),m.addEventListener("pointercancel",()=>{_=null,v.removeAttribute("width")}),[Fn(ao,"data"),Fn(es,"picture")]},ofEmbedding:!0}}var BM=30;function Zp(i){return i?`${Qt(i[0])} to ${Qt(i[1])}`:"absent"}function kM({data:i,shown:t},e,n){let[r,s]=i??t,o=[(r+s)/2,(r+s)/2],a=[i??o,t??o].map(l=>[e(l[0]),n(l[1])]);return At("g",{class:t?"match choice":"match"},ti(a,{}),i&&At("circle",{cx:a[0][0],cy:a[0][1],r:3.2,fill:"#fff",stroke:ao}),t&&At("circle",{class:"shown",cx:a[1][0],cy:a[1][1],r:3.5,fill:es}))}function Kp({report:i,store:t,tooltip:e}){let n=()=>i.diagnostics[t.state.embedding].diagram,r=[],s=h=>{for(let[u,d]of r.entries())d.classList.toggle("chosen",u===h);a.value=String(h)},o=h=>{let{members:u,matches:d}=n()??{};u&&d?.[h]&&t.select(we(u).subarray(...d[h].span)),s(h)},{select:a,element:l}=Qe("Pair",[],o);return t.watch(["selection"],()=>s(-1)),{title:"Persistence diagrams",guide:"Each valley that persistence compares, joined to its match. Long joins are errors. Choose one to see its points.",follows:["embedding"],draw:h=>{let{matches:u=[],total:d=0}=n()??{},p=[...u.entries()].filter(([,{shown:v}])=>v).slice(0,BM);if(Pt(a,C("option",{value:-1},"choose one\u2026"),p.map(([v,{cost:f,span:m}])=>C("option",{value:v},`cost ${Qt(f,2)}, ${Pe(m[1]-m[0],"point")}`))),!n())return!1;let g=Ni(u.flatMap(({data:v,shown:f})=>[...v??[],...f??[]]));return On(h,{title:"birth",range:g},{title:"death",range:g},(v,f)=>{r=u.map((_,E)=>{let w=kM(_,v,f);return _.shown&&w.addEventListener("click",()=>o(E)),e.attach(w,()=>Ae([["in the data",Zp(_.data)],["in the picture",Zp(_.shown)],["cost",Qt(_.cost)]]))});let m=g.map(_=>[v(_),f(_)]);return[ti(m,{class:"axis"}),r.toReversed()]}),[C("span",{class:"entry"},C("span",{class:"swatch hollow"}),"data"),Fn(es,"picture"),d>u.length&&C("em",{},`the ${u.length} costliest of ${_e(d)} matches`)]},ofEmbedding:!0,controls:C("div",{class:"controls screen-only"},l)}}function zM({sample:i,side:t},e){if(!i||!e.length)return null;let[n,r,s]=[new Set(e),we(i.pairs),new Float32Array(t*t)];for(let[o,a]of we(i.cells).entries())(n.has(r[2*o])||n.has(r[2*o+1]))&&s[a]++;return s}function Jp(i,t,e){let{diagnostics:n,heatColors:r}=i.report;return s=>{let o=n[i.store.state.embedding][t];if(!o)return!1;let a=n.flatMap(m=>m[t]?[we(m[t].counts)]:[]),l=zM(o,i.store.state.selection),c=Math.max(1,...(l?[l]:a).map(m=>Math.max(...m))),h={kind:"ramp",low:0,high:Math.sqrt(c),colors:r,ends:null,clipped:[!1,!1]},u=l??we(o.counts),d=new ImageData(o.side,o.side);d.data.set(Eo(h,u.map(Math.sqrt),"#ffffff"));let p=C("canvas",{width:o.side,height:o.side});p.getContext("2d",{willReadFrequently:!0})?.putImageData(d,0,0);let g={title:`${e} in the data`,range:o.x},v={title:`${e} in the picture`,range:o.y},f=On(s,g,v,(m,_)=>{let[E,w]=[m(o.x[1])-m(o.x[0]),_(o.y[0])-_(o.y[1])],T=`translate(${m(o.x[0])},${_(o.y[0])}) scale(1,-1)`,y=p.toDataURL(),x=At("image",{href:y,width:E,height:w,transform:T,preserveAspectRatio:"none"});return i.tooltip.attach(x,S=>{let[P,A]=[o.x,o.y].map(N=>rc(N,o.side)),[U,L]=[P.map(m),A.map(_)].map((N,F)=>ns(f,S,N,F));return Ae([[g.title,`about ${Qt(P[U])}`],[v.title,`about ${Qt(A[L])}`],["pairs",_e(u[L*o.side+U])]])})});return[Ru({...h,high:c}),C("em",{},`pairs${l?" with a selected point":""}, \u221A scale`)]}}function jp(i){return{title:"Co-ranking matrix",guide:"Faithful ranks lie on the diagonal. Below it are points drawn too near; above it, too far.",follows:["embedding"],draw:Jp(i,"coranking","rank"),ofEmbedding:!0}}function Qp(i){return{title:"Shepard diagram",guide:"The distances of a sample of pairs. A thin, straight line means that distances can be read.",follows:["embedding","selection"],draw:Jp(i,"shepard","distance"),ofEmbedding:!0}}var VM=1e-12,lo={higher:"Higher is better.",lower:"Lower is better.",zero:"Nearer to zero is better."};function sc({value:i},t){return i===null?Number.MAX_VALUE:t==="higher"?-i:t==="zero"?Math.abs(i):i}function tm({embeddings:i},{key:t,direction:e}){let n=r=>sc(i[r].scores[t],e);return[...i.keys()].sort((r,s)=>n(r)-n(s))}function oc(i,t){return i.value===null||i.chance===null?!1:sc(i,t)>=sc({value:i.chance},t)}function em(i,t){let{embeddings:e,verdict:n}=i;if(e.length<2)return[];let r=n.find(a=>a.measure===t.key);if(r)return r.best;let s=e.map(({scores:a})=>sc(a[t.key],t.direction)),o=Math.min(...s);return s.every(a=>a===o)?[]:e.filter(({scores:a},l)=>s[l]===o&&!oc(a[t.key],t.direction)).map(({name:a})=>a)}function ac({key:i,direction:t}){return`${ce(i)} (${lo[t].toLowerCase().slice(0,-1)})`}function rn(i,t=i){let e=Math.max(Math.abs(i??Number.NaN),Math.abs(t??0));return i===null||e>=1e3||e>VM&&e<.002?Qt(i):zi(e<100?".3f":".1f")(i)}function lc({value:i,estimated:t}){return`${t&&i!==null?"\u2248 ":""}${rn(i)}`}function Di(i){return i.low!==null&&i.high!==null&&i.low<i.high}function nm(i){if(i.value===null||!Di(i))return null;let[t,e]=[i.value-i.low,i.high-i.value],[n,r]=[t,e].map(s=>rn(s,i.value));return n===r||Math.abs(e-t)<=1e-6*e?`\xB1 ${r}`:`+${r} / \u2212${n}`}function is(i){let t=[[i.estimated?"estimate":"score",rn(i.value)]];return Di(i)&&t.push(["95% interval",`${rn(i.low)} to ${rn(i.high)}`]),[...t,["chance",rn(i.chance)]]}var GM=8;function im({report:i,store:t,tooltip:e}){let n=i.diagnostics.flatMap(({curve:c},h)=>c?{...c,embedding:h}:[]),r=i.embeddings.length<=GM,s=c=>c===t.state.embedding,o=c=>r?i.seriesColors[c]:s(c)?i.seriesColors[0]:i.missingColor;return{title:"R_NX curves",guide:"Neighbours kept at every scale, from the nearest to all: 1 is perfect and 0 is chance.",follows:["embedding"],draw:c=>{let h=Math.min(0,...n.flatMap(({values:f})=>f.filter(m=>m!==null))),u=[1,Math.max(2,...n.flatMap(({K:f})=>f))],d=n.toSorted((f,m)=>Number(s(f.embedding))-Number(s(m.embedding))),p=Number,g=On(c,{title:"neighbourhood size K",range:u,logarithmic:!0},{title:"R_NX",range:[h,1]},(f,m)=>(p=f,d.map(({K:_,values:E,embedding:w})=>{let T=E.flatMap((S,P)=>S===null?[]:[[f(_[P]),m(S)]]),y={stroke:o(w),"stroke-width":s(w)?3:1.5},x=ti(T,y);return x.addEventListener("click",()=>t.set({embedding:w})),x}))),v=n.filter(({embedding:f})=>r||s(f));return e.attach(g,f=>Ae(v.map(({K:m,values:_,embedding:E})=>{let w=ns(g,f,m.map(p));return[i.embeddings[E].name,`${rn(_[w])} at K = ${m[w]}`]}))),[v.map(({embedding:f})=>Fn(o(f),i.embeddings[f].name)),!r&&Fn(i.missingColor,"the others")]}}}function rm(i,{parameter:t,lines:e,logarithmic:n}){let{report:r,store:s,tooltip:o}=i,a=h=>i.seriesColor(h),l=h=>{let u=r.measures[s.state.measure],d=e.map(({values:f,embeddings:m})=>m.flatMap((_,E)=>{let w=i.embeddingNamed(_),T=r.embeddings[w].scores[u.key];return T.value===null?[]:{name:_,embedding:w,score:T,at:f[E],value:T.value}})),p=[...new Set(e.flatMap(({values:f})=>f))],g={title:t,logarithmic:n,range:n?Ni(p.map(Math.log)).map(Math.exp):Ni(p),ticks:p.length>8?void 0:p.map(f=>[f,Qt(f)])},v=Ni(d.flat().flatMap(({score:f})=>[f.value,f.low,f.high]));return On(h,g,{title:ac(u),range:v},(f,m)=>d.map((_,E)=>[ti(_.map(({at:w,value:T})=>[f(w),m(T)]),{stroke:a(E),"stroke-width":1.5}),_.map(({name:w,embedding:T,score:y,at:x,value:S})=>{let P=At("g",{class:"choice",fill:a(E),stroke:a(E)},Di(y)&&At("path",{d:`M${f(x)},${m(y.low)}V${m(y.high)}`}),At("circle",{cx:f(x),cy:m(S),r:T===s.state.embedding?5.5:3.5}));return P.addEventListener("click",()=>s.set({embedding:T})),o.attach(P,()=>[C("strong",{},w),Ae(is(y))])})])),e.map(({name:f},m)=>Fn(a(m),f))};return{title:`Score against ${t}`,guide:"Each dot is one setting; a bar is its 95% interval.",follows:["measure","embedding"],draw:l}}var HM=["least","lower quartile","median","upper quartile","most"];function WM(i,t,e){let n=e.map((r,s)=>[s>0&&", ",Jt(ce(r),()=>i.chooseMeasure(r),{class:"link"})]);return C("p",{class:"note"},`This trial does not cover ${ce(t)}. It covers `,n,".")}function sm(i,{title:t,levels:e,boxes:n}){let{report:r,store:s,tooltip:o}=i,a=h=>i.seriesColor(i.embeddingNamed(h)),l=h=>{let u=r.measures[s.state.measure];if(!(u.key in n))return Pt(h,WM(i,u.key,Object.keys(n))),null;let d=Object.entries(n[u.key]),p=e.map((v,f)=>[f,v]),g=Ni(d.flatMap(([,v])=>v.flat()));return On(h,{title:t,range:[-.5,e.length-.5],ticks:p},{title:ac(u),range:g},(v,f)=>{let m=Math.min(16,.8*(v(1)-v(0))/d.length),_=Math.max(1,.38*m);return d.map(([E,w],T)=>{let y=P=>v(P)+(T-(d.length-1)/2)*m,x=w.flatMap((P,A)=>P?[[y(A),f(P[2])]]:[]),S=w.map((P,A)=>{if(!P)return null;let[U,L,N,F,z]=P.map(f),X=y(A)-_,k=At("g",{class:"box",stroke:a(E),fill:a(E)},At("path",{d:`M${y(A)},${U}V${L}M${y(A)},${F}V${z}`}),At("rect",{x:X,y:F,width:2*_,height:L-F,"fill-opacity":.25}),At("path",{d:`M${X},${N}h${2*_}`,"stroke-width":2.5})),$=P.map((W,J)=>[HM[J],rn(W)]);return o.attach(k,()=>[C("strong",{},E),Ae($)])});return[ti(x,{stroke:a(E),opacity:.6}),S]})}),d.map(([v])=>Fn(a(v),v))};return{title:`Stability: ${t.split(",")[0]}`,guide:"Where lines cross, the order changes. Boxes show quartiles and range over repeats.",follows:["measure"],draw:l}}var XM=new Intl.Collator("en",{numeric:!0});function co(i,t,e,{foot:n,sortedBy:r}={}){let s=Array.from({length:e},(c,h)=>C("tr",{},t.map(({cell:u})=>u(h)))),o=C("tbody",{},s),a=c=>{let[h,{numeric:u,key:d,descending:p}]=[l[c],t[c]],g=h.ariaSort?h.ariaSort==="ascending":p;for(let f of l)f.ariaSort=null;h.ariaSort=g?"descending":"ascending";let v=[...s.keys()].sort((f,m)=>{let[_,E]=[d(f),d(m)];return _===null||E===null?+(_===null)-+(E===null):(g?-1:1)*(u?Number(_)-Number(E):XM.compare(String(_),String(E)))});for(let f of v)o.append(s[f])},l=t.map(({title:c,numeric:h,chosen:u},d)=>C("th",{scope:"col",class:h&&"number"},Jt(c,()=>{a(d),u?.()})));return r!==void 0&&a(r),C("div",{class:"scroller",tabindex:0,role:"region","aria-label":i},C("table",{},C("thead",{},C("tr",{},l)),o,n&&C("tfoot",{},n)))}function cc(i,{columns:t,rows:e},n=new Map,r){let s=t.map((o,a)=>{let l=e.every(u=>u[a]===null||typeof u[a]=="number"),c=e.some(u=>typeof u[a]=="number"&&!Number.isInteger(u[a])),h=u=>typeof u=="boolean"?u?"yes":"no":typeof u=="string"?u:r&&c&&u!==null?u.toFixed(r):Qt(u);return{title:ce(o),numeric:l,key:u=>typeof e[u][a]=="boolean"?h(e[u][a]):e[u][a],cell:u=>C("td",{class:l&&"number"},n.get(o)?.(u)??h(e[u][a]))}});return co(i,s,e.length)}var qM="A group in one piece, at size 1, is shown whole and as wide as it should be. ";function YM({columns:i,rows:t}){let e=[...i.keys()].sort((n,r)=>+(i[r]==="group")-+(i[n]==="group"));return{columns:e.map(n=>i[n]),rows:t.map(n=>e.map(r=>n[r]))}}function om(i,t){let{report:e,viewer:n,store:r}=i,s=(h,u)=>String(t.rows[h][t.columns.indexOf(u)]),o=h=>{let{scale:u}=e.colorings[h];return u.kind==="classes"?u.names:[]},a=[e.labels??0,...[...e.colorings.keys()].reverse()].find(h=>t.rows.every((u,d)=>o(h).includes(s(d,"group")))),l=h=>{if(a===void 0)return null;let u=()=>{r.set({embedding:Math.max(0,i.embeddingNamed(s(h,"embedding")))}),n.selectClass(a,o(a).indexOf(s(h,"group")))};return Jt(s(h,"group"),u,{class:"link"})},c=[["pieces","size"].every(h=>t.columns.includes(h))&&qM,a!==void 0&&C("span",{class:"screen-only"},"Choose a group to select its points.")];return[C("h3",{},"Groups"),C("p",{class:"note"},c),cc("Groups",YM(t),new Map([["group",l]]),2)]}var $M=150,ZM=40,hc=class{parts=new Map;started=!1;paused=!1;stale=!1;keep(t,e,n){this.parts.set(t,{read:e,write:n,usual:e()}),this.started&&this.restore([t])}keepMenu(t,e){let n=r=>{let s=[...e.options].findIndex(o=>o.text===r);s<0||(e.selectedIndex=s,e.dispatchEvent(new Event("change")))};this.keep(t,()=>e.selectedOptions[0].text,n),e.addEventListener("change",this.update)}keepToggle(t,e){this.keep(t,()=>String(e.ariaPressed),()=>e.click()),e.addEventListener("click",this.update)}start(){this.started=!0,this.restore(this.parts.keys()),addEventListener("hashchange",()=>this.restore(this.parts.keys()))}update=()=>{this.stale=this.started,queueMicrotask(()=>this.flush())};restore(t){let e=new URLSearchParams(location.hash.slice(1));for(let n of t){let{read:r,write:s,usual:o}=this.parts.get(n),a=e.get(n)??o;a!==r()&&s(a)}}flush(){if(this.paused||!this.stale)return;[this.paused,this.stale]=[!0,!1],setTimeout(()=>{this.paused=!1,this.flush()},$M);let t=new URLSearchParams(location.hash.slice(1));for(let[e,{read:n,usual:r}]of this.parts){let s=n();s===r?t.delete(e):t.set(e,s)}history.replaceState(null,"",Object.assign(new URL(location.href),{hash:String(t)}))}};function uc(i){return i.map(t=>Number(t.toPrecision(8))).join("_")}function dc(i,t){let e=i.split("_").map(Number);return e.length===t&&e.every(Number.isFinite)?e:null}function am(i,t){let{store:e,payload:n}=t,r={embedding:n.embeddings.map(({name:a})=>a),coloring:n.colorings.map(({label:a,group:l})=>l==="columns"?`column.${a}`:a),measure:n.measures.map(({key:a})=>a)};for(let[a,l]of Object.entries(r)){let c=h=>l.includes(h)&&e.set({[a]:l.indexOf(h)});i.keep(a,()=>l[e.state[a]],c)}let s={selection:e.state.selection,text:""},o=()=>{let{selection:a}=e.state;return a!==s.selection&&(s={selection:a,text:KM(t)}),s.text};i.keep("rows",o,a=>e.select(JM(t,a))),e.watch(["embedding","coloring","measure","selection","thumbnails"],i.update)}function KM(i){let t=Array.from(i.store.state.selection,n=>i.row(n));if(t.length<=ZM)return t.join("_");let e=new Uint8Array(Math.ceil(i.payload.total/8));for(let n of t)e[n>>3]|=1<<(n&7);return`z${xd(dd(e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}`}function JM(i,t){let e=Array.from({length:i.payload.count},(n,r)=>r);if(!t.startsWith("z")){let n=new Set(t.split("_"));return e.filter(r=>n.has(String(i.row(r))))}try{let n=ds(t.slice(1).replaceAll("-","+").replaceAll("_","/")),r=fd(n,{out:new Uint8Array(Math.ceil(i.payload.total/8))});return e.filter(s=>r[i.row(s)>>3]>>(i.row(s)&7)&1)}catch{return[]}}var fc=class{forced;draws=new Map;stale=new Set;frame=0;timer=0;sizes=new WeakMap;resizes=new ResizeObserver(t=>{for(let{target:e}of t)this.sizes.get(e)!==lm(e)&&this.request(e)});constructor(t){addEventListener("scroll",()=>this.schedule(),{signal:t,capture:!0,passive:!0}),t.addEventListener("abort",()=>{this.resizes.disconnect(),this.stale.clear()})}add(t,e){return this.draws.set(t,e),this.resizes.observe(t),this.request(t),()=>this.request(t)}get pixelRatio(){return this.forced??devicePixelRatio}drawNow(t,e){this.forced=e;for(let n of this.draws.keys())t.contains(n)&&this.draw(n);this.forced=void 0}request(t){this.stale.add(t),this.schedule()}schedule(){this.frame||!this.stale.size||(this.frame=requestAnimationFrame(()=>{this.frame=0;for(let t of[...this.stale].filter(jM))this.draw(t);this.catchUp(250)}))}catchUp(t){clearTimeout(this.timer),this.timer=setTimeout(()=>{let[e]=this.stale;e&&(this.draw(e),this.catchUp(0))},t)}draw(t){this.stale.delete(t),t.clientWidth&&this.draws.get(t)?.(),this.sizes.set(t,lm(t))}};function lm(i){return`${i.clientWidth} ${i.clientHeight}`}function jM(i){let{top:t,bottom:e}=i.getBoundingClientRect();return e>0&&t<innerHeight}var QM=`#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 color;
uniform vec4 transform;
uniform float size, fade;
flat out vec4 paint;
void main() {
  gl_Position = vec4(position * transform.xy + transform.zw, 0.0, 1.0);
  gl_PointSize = size + 1.0;
  paint = vec4(mix(color.rgb, vec3(0.9, 0.905, 0.915), fade), size + 1.0);
}`,tS=`#version 300 es
precision mediump float;
flat in vec4 paint;
out vec4 pixel;
void main() {
  float cover = clamp((0.5 - length(gl_PointCoord - 0.5)) * paint.a, 0.0, 1.0);
  pixel = vec4(paint.rgb, 1.0) * cover;
}`,pc=class{order;device=null;constructor(t,e){this.order=eS(t),e.addEventListener("abort",()=>this.device?.gl.getExtension("WEBGL_lose_context")?.loseContext())}draw(t,e){let{width:n,height:r}=t.canvas;if((!this.device||this.device.gl.isContextLost())&&(this.device=Lu.open()),t.clearRect(0,0,n,r),!this.device){t.font=`${13*e.pixelRatio}px sans-serif`,t.fillText("This picture needs WebGL 2.",8,r/2,n-16);return}this.device.begin(n,r,e);for(let o of e.layers)o.points.length&&this.device.draw(o,e.pixelRatio);let{canvas:s}=this.device;t.drawImage(s,0,s.height-r,n,r,0,0,n,r),t.canvas.dataset.drawn=""}},Lu=class i{constructor(t,e){this.canvas=t;this.gl=e;let n=e.createProgram();for(let[r,s]of[[e.VERTEX_SHADER,QM],[e.FRAGMENT_SHADER,tS]]){let o=e.createShader(r);e.shaderSource(o,s),e.compileShader(o),e.attachShader(n,o)}e.linkProgram(n),e.useProgram(n),this.uniforms=Object.fromEntries(["transform","size","fade"].map(r=>[r,e.getUniformLocation(n,r)])),e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),e.enableVertexAttribArray(0),e.enableVertexAttribArray(1)}canvas;gl;buffers=new WeakMap;uniforms;static open(){let t=document.createElement("canvas"),e=t.getContext("webgl2",{antialias:!1,depth:!1});return e&&new i(t,e)}begin(t,e,{xy:n,colors:r,transform:s}){let{gl:o,canvas:a}=this;a.width<t&&(a.width=t),a.height<e&&(a.height=e),o.viewport(0,0,t,e),o.clear(o.COLOR_BUFFER_BIT),this.bind(o.ARRAY_BUFFER,n),o.vertexAttribPointer(0,2,o.FLOAT,!1,0,0),this.bind(o.ARRAY_BUFFER,r),o.vertexAttribPointer(1,4,o.UNSIGNED_BYTE,!0,0,0),o.uniform4fv(this.uniforms.transform,s)}draw({points:t,size:e,faded:n},r){let{gl:s}=this;s.uniform1f(this.uniforms.size,e*r),s.uniform1f(this.uniforms.fade,n?.86:0),this.bind(s.ELEMENT_ARRAY_BUFFER,t),s.drawElements(s.POINTS,t.length,s.UNSIGNED_INT,0)}bind(t,e){let{gl:n}=this,r=this.buffers.get(e),s=r??n.createBuffer();n.bindBuffer(t,s),r||n.bufferData(t,e,n.STATIC_DRAW),this.buffers.set(e,s)}};function eS(i){let t=new Uint32Array(i);for(let e=0,n=1;e<i;e++){n=Math.imul(n,1664525)+1013904223>>>0;let r=Math.floor(n/2**32*(e+1));t[e]=t[r],t[r]=e}return t}var mc=class{constructor(t,e){this.viewer=t;this.signal=e;this.report=t.payload,this.store=t.store,this.redraws=new fc(e),this.renderer=new pc(this.report.count,e),this.store.watch(["coloring"],()=>this.painted.clear()),this.store.watch(["coloring","embedding","selection"],()=>this.tooltip.hide()),am(this.address,t),t.atlas().then(n=>{this.atlas=n})}viewer;signal;report;store;redraws;renderer;tooltip=new nc;address=new hc;zooms=[];atlas=null;painted=new Map;colors(t){let e=this.painted.get(t)??this.viewer.colors(this.store.state.coloring,t);return this.painted.set(t,e),e}seriesColor(t){return this.report.seriesColors[t%this.report.seriesColors.length]}describe=(t,e,n)=>{e===null?this.tooltip.hide():this.tooltip.show(t,this.pointFacts(e,n))};pointFacts(t,e){let{viewer:n,atlas:r}=this;return[r?.picture(t),C("strong",{},n.pointName(t)),Ae(n.facts(t,e))]}embeddingNamed(t){return this.report.embeddings.findIndex(e=>e.name===t)}chooseMeasure(t){this.store.set({measure:this.report.measures.findIndex(e=>e.key===t)})}measureMenu(){let t=this.report.measures.map(({key:e})=>ce(e));return this.linkedMenu("Measure","measure",t)}embeddingMenu(t){let e=this.report.embeddings.map(({name:n})=>n);return this.linkedMenu(t,"embedding",e)}linkedMenu(t,e,n){let{select:r,element:s}=Qe(t,n,o=>this.store.set({[e]:o}));return this.store.watch([e],o=>{r.value=String(o[e])}),s}};function Ui(i,t,e,...n){return C("section",{id:i,"aria-labelledby":`${i}-title`},C("h2",{id:`${i}-title`,tabindex:-1},t),e&&C("p",{class:"lead"},e),n)}function rs(i){i.scrollIntoView(),i.querySelector("h2, h3")?.focus({preventScroll:!0})}var Nu={kept:"Near in the data and in the picture",missing:"Near in the data, but not in the picture",false:"Near in the picture, but not in the data"};function cm(i,t){let[e,n]=[0,0];for(let r=0;r<(t.length||i.length);r++){let s=i[t.length?t[r]:r];Number.isNaN(s)||(e+=s,n++)}return n?e/n:null}function nS(i){let t=/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(i)&&!Number.isFinite(Number(i))?`'${i}`:i;return/[",;\t\r\n]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function iS(i){let t=Array.from(i.store.state.selection,e=>`${nS(i.id(e))},${i.row(e)}
`);xo(new Blob([`\uFEFFid,row
`,t.join("")],{type:"text/csv"}),"selection.csv")}function rS(i){let{labels:t,colorings:e}=i.payload;if(t===null||e[t].scale.kind!=="classes")return[];let n=new Map;for(let o of i.store.state.selection){let a=i.valueText(t,0,o);n.set(a,(n.get(a)??0)+1)}let r=[...n].sort((o,a)=>a[1]-o[1]),s=r.slice(0,3).map(([o,a])=>`${o}: ${_e(a)}`);return r.length>3?[...s,`and ${r.length-3} more`]:s}function ho({keptCount:i,k:t}){return zn.map(e=>C("span",{class:"entry",title:Nu[e]},C("span",{class:`stroke ${e}`,style:`color:${xi[e]}`}),`${e==="kept"?i:t-i} ${e}`))}function sS({viewer:i,store:t,report:e}){let{selection:n,embedding:r}=t.state,s=l=>C("span",{class:"detail"},l);if(!n.length)return s("Nothing is selected.");if(n.length>1)return[C("strong",{},`${Pe(n.length,"point")} selected`),rS(i).map(s)];let[o]=n,a=i.neighbors(o,r);return[C("strong",{},i.pointName(o)),a&&[s(`Neighbours in ${e.embeddings[r].name}:`),ho(a)],e.labels!==null&&s(i.valueText(e.labels,r,o))]}function hm(i,t){let{store:e,viewer:n,zooms:r}=i,s=[],o=()=>{s.push(r.map(p=>p())),a.hidden=!1},a=Jt("Zoom back",()=>{for(let p of s.pop()??[])p();a.hidden=!s.length},{hidden:!0}),l=[Jt("Zoom to it",o),Jt("List",()=>rs(t)),Jt("Export ids",()=>iS(n)),Jt("Clear",()=>e.select([]))],c=C("div",{class:"controls",role:"status"}),h=C("aside",{class:"selection","aria-label":"Selection"},c,C("div",{class:"actions"},a,l));e.watch(["selection","embedding"],({selection:p})=>{h.classList.toggle("active",p.length>0);for(let g of l)g.hidden=!p.length;Pt(c,sS(i))});let u=C("div",{class:"selection-place"},h),d=([{isIntersecting:p,boundingClientRect:g}])=>h.classList.toggle("adrift",!p&&g.top<0);return new IntersectionObserver(p=>d(p.slice(-1))).observe(u),u}var oS=.618033988749895,um=new WeakMap,Du=[[0,1],[0,2],[1,2]];function ss(i,t,e=0){let n=i.positions(t),r=um.get(n)??[];if(um.set(n,r),!r[e]){let[s,o]=Du[e],a=i.payload.embeddings[t].dims===1,l=new Float32Array(2*i.payload.count);for(let c=0;2*c<l.length;c++)l[2*c]=n[3*c+s],l[2*c+1]=a?.4*(c*c*oS%1):n[3*c+o];r[e]={xy:l,box:uo(l)}}return r[e]}function dm(i){let t=Float64Array.from({length:2*i[0].length},(l,c)=>i[c%2][c>>1]),e=uo(t),n=[e.left,e.bottom],r=[e.right-e.left||1,e.top-e.bottom||1],s=Math.max(...r),o=s<8*Math.min(...r),a=Float32Array.from(t,(l,c)=>(l-n[c%2])/(o?s:r[c%2]));return{xy:a,box:uo(a),solid:o,extent:e,equal:o}}function uo(i,t){let[e,n,r,s]=[1/0,-1/0,1/0,-1/0];for(let o=0,a=t?.length??i.length/2;o<a;o++){let l=2*(t?t[o]:o),c=i[l],h=i[l+1];c<e&&(e=c),c>n&&(n=c),h<r&&(r=h),h>s&&(s=h)}return{left:e,right:n,bottom:r,top:s}}var os=class{constructor(t,e=1,n=1){this.plane=t;this.width=e;this.height=n;this.center=Uu(t.box)}plane;width;height;zoom=1;center;get pose(){return[this.zoom,...this.center]}set pose([t,e,n]){this.zoom=Math.max(1,Math.min(1e5,t)),this.center=[e,n]}get moved(){return String(this.pose)!==String([1,...Uu(this.plane.box)])}get scale(){return this.zoom*this.fitting(this.plane.box)}fitting({left:t,right:e,bottom:n,top:r}){let s=Math.min(28,.12*Math.min(this.width,this.height)),o=Math.min((this.width-s)/(e-t),(this.height-s)/(r-n));return Math.min(o,1e12)}get transform(){let[t,e]=[2*this.scale/this.width,2*this.scale/this.height];return[t,e,-t*this.center[0],-e*this.center[1]]}dotSize(t){let{left:e,right:n,bottom:r,top:s}=this.plane.box,o=Math.max((n-e)*(s-r)*this.scale**2,this.width*this.height/4),a=Math.sqrt(o/t);return Math.max(1.5,Math.min((this.plane.solid?1.25:.52)*a,this.width/30,7))}pixel(t){let{scale:e,center:n,plane:r}=this;return[this.width/2+(r.xy[2*t]-n[0])*e,this.height/2-(r.xy[2*t+1]-n[1])*e]}place([t,e]){let{scale:n,center:r}=this;return[r[0]+(t-this.width/2)/n,r[1]-(e-this.height/2)/n]}pan(t,e){this.center=this.place([this.width/2-t,this.height/2-e])}zoomBy(t,e=[this.width/2,this.height/2]){let[n,r]=[e[0]-this.width/2,e[1]-this.height/2];this.pan(-n,-r),this.zoom=Math.max(1,Math.min(1e5,this.zoom*t)),this.pan(n,r),this.zoom===1&&this.frame(this.plane.box)}frame(t){t.left<=t.right&&t.bottom<=t.top&&(this.center=Uu(t),this.zoom=Math.max(1,Math.min(1e3,.8*this.fitting(t)/this.fitting(this.plane.box))))}pick(t,e){let[n,r]=this.place(t),{xy:s}=this.plane,o=null,a=(e/this.scale)**2;for(let l=0;l<s.length;l+=2){let c=(s[l]-n)**2+(s[l+1]-r)**2;c<a&&([o,a]=[l/2,c])}return o}enclosed(t){let e=t.map(p=>this.place(p)),[n,r]=[0,1].map(p=>Float64Array.from(e,g=>g[p])),[[s,o],[a,l]]=[this.place([0,0]),this.place([this.width,this.height])],[c,h]=[Math.max(l,Math.min(...r)),Math.min(o,Math.max(...r))],{xy:u}=this.plane,d=[];for(let p=0;p<u.length;p+=2){let g=u[p],v=u[p+1];if(v<c||v>h||g<s||g>a)continue;let f=!1;for(let m=0,_=n.length-1;m<n.length;_=m++)r[m]>v!=r[_]>v&&g<n[m]+(n[_]-n[m])*(v-r[m])/(r[_]-r[m])&&(f=!f);f&&d.push(p/2)}return d}};function Uu({left:i,right:t,bottom:e,top:n}){return[(i+t)/2,(e+n)/2]}var aS=3e3;function Ou(i,t){return i.width=Math.max(1,Math.round(i.clientWidth*t)),i.height=Math.max(1,Math.round(i.clientHeight*t)),i.getContext("2d",{willReadFrequently:!0})}function gc(i,t,e,n,r=1/0){let{coloring:s}=i.store.state,o=(h,u)=>({points:h.length>r?h.subarray(0,r):h,size:n(Math.min(u,r))});if(!i.report.colorings[s].missing)return[o(e,e.length)];let a=i.viewer.values(s,t),[l,c]=[!0,!1].map(h=>e.filter(u=>Number.isNaN(a[u])===h));return[o(l,e.length),o(c,c.length)]}function xc(i,t){let e=C("canvas",{class:"miniature","aria-hidden":"true"}),n=i.redraws.add(e,()=>{let r=new os(ss(i.viewer,t),e.clientWidth,e.clientHeight),{pixelRatio:s}=i.redraws;i.renderer.draw(Ou(e,s),{pixelRatio:s,xy:r.plane.xy,colors:i.colors(t),transform:r.transform,layers:gc(i,t,i.renderer.order,o=>r.dotSize(o),aS)})});return i.store.watch(["coloring"],n),e}var lS=4,vc=40,pm="Drag to lasso (Shift adds), click a point to see its neighbours, Ctrl + wheel to zoom, Alt + drag to pan. Keys: arrows pan, + \u2212 0 zoom, N and P step from the most distorted point, Enter selects all in view, Esc clears.";function mm(i){let{surface:t,page:e}=i,n=[],r=!1,s=l=>mi(t,l),o=(l,c)=>t.addEventListener(l,h=>h.pointerType!=="touch"&&c(h)),a=()=>{n=[],i.trace(n)};o("pointerdown",l=>{l.button>1||(t.setPointerCapture(l.pointerId),r=i.tool==="pan"||l.altKey||l.button===1,n=[s(l)],Fu(i,null,l))}),o("pointermove",l=>{let[c,h]=[s(l),n.at(-1)];if(!h)return Fu(i,i.pick(c),l);Math.hypot(c[0]-h[0],c[1]-h[1])<lS||(n.push(c),r?i.move(u=>u.pan(c[0]-h[0],c[1]-h[1])):i.trace(n))}),o("pointerup",l=>{let c=l.shiftKey?e.store.state.selection:[];if(n.length===1){let h=i.pick(n[0]);i.choose(h===null?[...c]:[...c,h])}else n.length&&!r&&i.choose([...c,...i.camera.enclosed(n)]);a()}),o("pointercancel",a),o("pointerleave",l=>Fu(i,null,l)),t.addEventListener("wheel",l=>{if(!l.ctrlKey&&!l.metaKey&&i.tool!=="pan"||!l.ctrlKey&&!l.metaKey&&l.deltaY>0&&i.camera.zoom===1)return;l.preventDefault();let c=Math.max(-40,Math.min(40,l.deltaY));i.move(h=>h.zoomBy(Math.exp(-c/120),s(l)))},{passive:!1}),t.addEventListener("keydown",l=>{let c=gm[l.key.toLowerCase()];!c||l.ctrlKey||l.metaKey||l.altKey||(l.preventDefault(),l.stopPropagation(),c(i))})}var gm={arrowleft:i=>i.move(t=>t.pan(vc,0)),arrowright:i=>i.move(t=>t.pan(-vc,0)),arrowup:i=>i.move(t=>t.pan(0,vc)),arrowdown:i=>i.move(t=>t.pan(0,-vc)),"+":i=>i.move(t=>t.zoomBy(1.4)),"=":i=>gm["+"](i),"-":i=>i.move(t=>t.zoomBy(1/1.4)),0:i=>i.move(t=>t.zoomBy(0)),n:i=>fm(i,1),p:i=>fm(i,-1),enter:i=>{let{width:t,height:e}=i.camera,n=[0,1,2,3].map(r=>[r===1||r===2?t:0,r>1?e:0]);i.choose(i.camera.enclosed(n))}};function Fu({page:i,subject:t},e,n){i.store.set({hover:e}),i.describe(n,e,t.embedding)}function fm(i,t){let{viewer:e,store:n}=i.page,r=e.byDistortion(i.subject.embedding),{selection:s}=n.state,o=s.length===1?r.indexOf(s[0])+t:0;i.choose([r[Math.max(0,Math.min(r.length-1,o))]])}var _c=class{placed=[];side;constructor(t,e){let{width:n,height:r,zoom:s}=t,o=Math.round(Math.min(64,Math.max(22,Math.min(n,r)/15)*s**.3)),a=Math.ceil(n/o)+2,l=[],c=[-a,0,a].flatMap(h=>[h-1,h,h+1]);for(let h of e){let[u,d]=t.pixel(h);if(!(u>=0&&u<n&&d>=0&&d<r))continue;let p=(Math.floor(d/o)+1)*a+Math.floor(u/o)+1,g=v=>v&&Math.abs(v[0]-u)<o&&Math.abs(v[1]-d)<o;l[p]||c.some(v=>g(l[p+v]))||(l[p]=[u,d],this.placed.push({point:h,x:u,y:d}))}this.side=o}draw(t,e,n,r){let{side:s}=this;t.save(),t.scale(r,r),t.imageSmoothingQuality="medium";for(let{point:o,x:a,y:l}of this.placed){let[c,h]=[Math.round(a-s/2),Math.round(l-s/2)];t.fillStyle=`rgb(${n.subarray(4*o,4*o+3).join()})`,t.fillRect(c,h,s,s),e.draw(t,o,c+2,h+2,s-4)}t.restore()}pick([t,e]){let n=this.side/2;return this.placed.find(r=>Math.abs(r.x-t)<=n&&Math.abs(r.y-e)<=n)?.point}};var cS=8,hS=200,uS=36,xm="Tap a point to see its neighbours. Draw around points to select them; rest the finger first, or start sideways, to keep the page still. Two fingers zoom and pan.",fo=(i,t)=>Math.hypot(i[0]-t[0],i[1]-t[1]),Bu=([i,t])=>[(i[0]+t[0])/2,(i[1]+t[1])/2];function vm(i){let{surface:t}=i,e=null,n=({targetTouches:a},{left:l,top:c})=>Array.from(a,({clientX:h,clientY:u})=>[h-l,u-c]),r=a=>{let l=t.getBoundingClientRect(),c=n(a,l);e={kind:c.length>1?"pinch":"tap",began:a.timeStamp,origin:l,path:c},i.trace([])},s=a=>{if(!e)return;let l=n(a,e.origin);if(e.kind==="tap"){if(fo(l[0],e.path[0])<cS)return;let[c,h]=[0,1].map(u=>Math.abs(l[0][u]-e.path[0][u]));e.kind=c>h||a.timeStamp-e.began>hS?i.tool:"scroll"}e.kind!=="scroll"&&a.cancelable&&a.preventDefault(),dS(i,e,l)},o=a=>{e&&a.type==="touchend"&&fS(i,e,a),e=null,i.trace([])};t.addEventListener("touchstart",r,{passive:!0}),t.addEventListener("touchmove",s,{passive:!1}),t.addEventListener("touchend",o),t.addEventListener("touchcancel",o),t.addEventListener("contextmenu",a=>e&&a.preventDefault())}function dS(i,t,e){let{kind:n,path:r}=t,s=(o,a)=>i.move(l=>l.pan(a[0]-o[0],a[1]-o[1]));if(n==="pinch"){s(Bu(r),Bu(e));let o=fo(e[0],e[1])/fo(r[0],r[1]);Number.isFinite(o)&&i.move(a=>a.zoomBy(o,Bu(e))),t.path=e;return}n==="pan"&&s(r[r.length-1],e[0]),r.push(e[0]),n==="lasso"&&i.trace(r)}function fS(i,{kind:t,path:e,origin:n},r){if(t==="tap"){let[s]=r.changedTouches,o=i.pick(mi(i.surface,s));i.choose(o===null?[]:[o]),i.page.describe(s,o,i.subject.embedding)}else t==="lasso"?i.choose(i.camera.enclosed(e)):t==="scroll"&&i.tool==="lasso"&&pS(e)&&(scrollBy(0,i.surface.getBoundingClientRect().top-n.top),i.choose(i.camera.enclosed(e)))}function pS(i){let t=[0,1].map(n=>i.map(r=>r[n])).map(n=>Math.max(...n)-Math.min(...n)),e=i.reduce((n,r,s)=>n+fo(r,i[Math.max(0,s-1)]),0);return Math.min(...t)>uS&&fo(i[0],i[i.length-1])<e/2}var mS=12,rr=class{constructor(t,e){this.page=t;this.subject=e;let n=At("svg",{"aria-hidden":"true"},this.links,this.ring,this.lasso);this.surface=C("div",{class:"surface",tabindex:0,role:"application","aria-describedby":"view-help"},this.canvas,n);let r=(o,a,l)=>Jt(o,()=>this.move(l),{title:a,"aria-label":a,tabindex:-1}),s=C("div",{class:"zoom screen-only"},r("+","Zoom in",o=>o.zoomBy(1.6)),r("\u2212","Zoom out",o=>o.zoomBy(1/1.6)),r("Fit","Show all",o=>o.zoomBy(0)));this.element=C("div",{class:"view"},this.surface,s),this.redraw=t.redraws.add(this.surface,()=>this.draw()),this.show(e),mm(this),vm(this),t.zooms.push(()=>this.zoomToSelection()),t.store.watch(["coloring","selection","thumbnails"],this.redraw),t.store.watch(["hover"],()=>this.markHover()),t.viewer.atlas().then(o=>o&&this.redraw())}page;subject;element;surface;redraw;tool="lasso";canvas=C("canvas");links=At("g",{class:"links"});ring=At("circle",{class:"ring",r:7,visibility:"hidden"});lasso=At("polygon",{class:"lasso"});viewing=null;pictures=null;get camera(){let t=this.subject.plane();return this.viewing?.plane!==t&&(this.viewing=new os(t)),Object.assign(this.viewing,{width:this.surface.clientWidth,height:this.surface.clientHeight})}show(t){this.subject=t,this.surface.ariaLabel=`Picture of ${t.name}`,this.redraw()}move(t){t(this.camera),this.redraw(),this.page.address.update()}keepInAddress(t){let e=()=>this.viewing&&this.camera.moved?uc(this.camera.pose):"",n=r=>{let s=dc(r,3);this.move(o=>s?Object.assign(o,{pose:s}):o.zoomBy(0))};this.page.address.keep(`zoom.${t}`,e,n)}choose(t){this.page.store.set({embedding:this.subject.embedding}),this.page.store.select(t)}pick(t){return this.pictures?.pick(t)??this.camera.pick(t,mS)}trace(t){this.lasso.setAttribute("points",t.join(" "))}zoomToSelection(){let[t,{pose:e}]=[this.camera,this.camera],{points:n}=this.page.viewer.lit(this.subject.embedding);return this.surface.clientWidth&&this.move(r=>r.frame(uo(r.plane.xy,n))),()=>this.move(()=>Object.assign(t,{pose:e}))}draw(){let{page:t,camera:e}=this,{embedding:n}=this.subject,{points:r,near:s}=t.viewer.lit(n),{pixelRatio:o}=t.redraws,a=t.colors(n),{order:l}=t.renderer,c=p=>e.dotSize(p),h=p=>Math.max(c(l.length),Math.min(5.5,c(16*p))),u=r.length?[{points:l,size:c(l.length),faded:!0},...gc(t,n,r,h)]:gc(t,n,l,c),d=Ou(this.canvas,o);t.renderer.draw(d,{xy:e.plane.xy,colors:a,transform:e.transform,pixelRatio:o,layers:u}),this.pictures=null,t.atlas&&t.store.state.thumbnails&&(this.pictures=new _c(e,r.length?r:l),this.pictures.draw(d,t.atlas,a,o)),this.element.classList.toggle("moved",e.moved),this.markSelected(e,s),this.markHover()}markSelected(t,e){let{selection:n}=this.page.store.state,r=l=>t.pixel(l).every(Number.isFinite);if(n.length!==1||!r(n[0])){Pt(this.links);return}let[s,o]=t.pixel(n[0]),a=["missing","false","kept"].map(l=>e?.[l].filter(r).map(c=>{let[h,u]=t.pixel(c);return At("line",{class:l,stroke:xi[l],"data-point":c,x1:s,y1:o,x2:h,y2:u})}));Pt(this.links,At("circle",{class:"ring selected",cx:s,cy:o,r:8}),a)}markHover(){let{hover:t,selection:e}=this.page.store.state,r=t===null||e.length===1&&e[0]===t?void 0:this.viewing?.pixel(t),s=r?.every(Number.isFinite);this.ring.setAttribute("visibility",s?"visible":"hidden"),s&&this.ring.setAttribute("transform",`translate(${r})`)}};function ku({viewer:i,store:t,report:e},n){let{coloring:r,selection:s}=t.state,{near:o}=i.lit(n),a=s.length===1?i.pointName(s[0]):Pe(s.length,"point");return{details:[e.count<e.total&&`a sample of ${Pe(e.count,"point")}`,`coloured by ${Ge(e.colorings[r])}`,s.length>0&&`${a} selected`],legend:()=>[oo(i),o&&ho(o)]}}function zu({page:i,subject:t,element:e},...n){let{details:r,legend:s}=ku(i,t.embedding);return{title:t.name,details:[...n,...r],body:e,legend:s}}function _m(i,t,e,n){let{page:r,subject:{name:s}}=i,a=pi("Enlarge",!1,h=>{c.classList.toggle("large",h),a.matches(":focus, :hover")&&(r.store.set({embedding:i.subject.embedding}),c.scrollIntoView({block:"nearest"}))},{class:"quiet","aria-label":`Enlarge ${s}`}),l=Li(r,s,()=>zu(i,...n()));r.address.keepToggle(`large.${s}`,a),i.keepInAddress(s);let c=C("figure",{class:"panel","data-name":s},C("figcaption",{},C("strong",{title:s},s),t,l,a),i.element,C("div",{class:"footer"},e));return{element:c,view:i}}function ym(i,t){let{name:e,dims:n}=i.report.embeddings[t],r=v=>({name:e,embedding:t,plane:()=>ss(i.viewer,t,v)}),s=new rr(i,r(0)),o=Du.map(([v,f])=>`axes ${v+1} and ${f+1} of ${n}`),a=n>2&&Qe(`Axes of ${e}`,o,v=>s.show(r(v))).select;a&&i.address.keepMenu(`axes.${e}`,a);let c=i.report.verdict.filter(({best:v})=>i.report.embeddings.length>1&&v.includes(e)).map(({purpose:v})=>C("span",{class:"badge",title:`Best, or tied for best, for ${ce(v)}`},ce(v))),h=C("span",{class:"summary"}),u=i.redraws.add(s.element,()=>{h.title=gS(i,t),Pt(h,h.title)});i.store.watch(["selection","coloring"],u);let d=n===1&&"one axis, spread upwards",p=[h,a,d&&C("span",{},d)],g=()=>[a&&o[a.selectedIndex],d];return _m(s,C("span",{class:"badges"},c),p,g)}function gS({viewer:i,store:t,report:e},n){let{selection:r,coloring:s}=t.state,o=r.length===1&&i.neighbors(r[0],n);if(o)return`keeps ${o.keptCount} of this point's ${o.k} neighbours`;if(!r.length&&e.count<e.total)return"";let{group:a,scale:l}=e.colorings[s],c=a==="errors"&&l.kind==="ramp"?s:0,h=rn(cm(i.values(c,n),r));return`${r.length?"selection: ":""}mean ${Ge(e.colorings[c])} ${h}`}function bm(i,t){let{report:e,viewer:n,store:r}=i,s=[...e.space??t.slice(0,2)],o=t.map(v=>e.colorings[v].label),a=C("span"),l=null,c=()=>{l??=dm(s.map(y=>n.values(y,0)));let{extent:v,equal:f,box:m}=l,[_,E]=s.map(y=>e.colorings[y].label),w=(y,x)=>`${Qt(y)} to ${Qt(x)}`,T=`${_} ${w(v.left,v.right)}, ${E} ${w(v.bottom,v.top)}`;return a.textContent=f?T:`${T}, each on its own scale`,g.classList.toggle("wide",m.right>1.5*m.top),l},h=()=>({name:"Physical space",embedding:r.state.embedding,plane:c}),u=new rr(i,h());r.watch(["embedding"],()=>u.show(h()));let d=["Across","Up"].map((v,f)=>{let{select:m,element:_}=Qe(v,o,E=>{s[f]=t[E],l=null,u.redraw()});return m.value=String(t.indexOf(s[f])),i.address.keepMenu(v.toLowerCase(),m),_}),p=()=>[a.textContent,`errors of ${e.embeddings[r.state.embedding].name}`],{element:g}=_m(u,null,[d,i.embeddingMenu("Errors of"),a],p);return{element:g,view:u}}var xS=[["coranking",jp],["curve",im],["shepard",Qp],["diagram",Kp],["density",$p]];function vS(i){let t=()=>{let{embedding:r}=i.store.state,{name:s}=i.report.embeddings[r];return{name:s,embedding:r,plane:()=>ss(i.viewer,r)}},e=new rr(i,t());return i.store.watch(["embedding"],()=>e.show(t())),e.keepInAddress("diagnostics"),Iu(i,"The picture","The chosen embedding, with what you select in these charts.",()=>zu(e),[e.element,ts(i.viewer)])}function Mm(i,t){return[C("div",{class:"controls"},i),C("div",{class:"charts"},t)]}function Sm(i){let{diagnostics:t,sweeps:e,groups:n}=i.report,s=xS.filter(([a])=>t.some(l=>l[a])).map(([,a])=>Pu(i,a(i))),o=[...e.map(a=>rm(i,a)),...i.report.stability.map(a=>sm(i,a))].map(a=>Pu(i,a));return!s.length&&!o.length&&!n?null:Ui("diagnostics","Diagnostics","What lies behind the scores.",s.length>0&&Mm(i.embeddingMenu("Embedding"),[...s,vS(i)]),o.length>0&&[C("h3",{},"Settings and stability"),Mm(i.measureMenu(),o)],n&&om(i,n))}var[_S,yS]=[20,100];function Em({viewer:i,store:t,atlas:e},n){let r=[e?.picture(n),C("span",{},i.pointName(n))];return Jt(r,()=>t.select([n]),{class:"link point","aria-label":i.pointName(n)})}function bS(i){let{viewer:t,store:e,report:n}=i,{embedding:r}=e.state,s=t.values(0,r),o=[...t.byDistortion(r).subarray(0,_S)].filter(d=>s[d]>0);if(!o.length)return C("p",{class:"note"},"No point was found to be distorted.");let a={title:"point",numeric:!1,key:d=>t.id(o[d]),cell:d=>C("th",{scope:"row"},Em(i,o[d]))},l=o.map(d=>t.identity(d)),c=l[0].map(([d],p)=>({title:d,numeric:!1,key:g=>l[g][p][1],cell:g=>C("td",{class:"text"},l[g][p][1])})),h=t.errors.map(d=>{let p=t.values(d,r),g=n.colorings[d].scale.kind==="ramp",v=f=>g&&!Number.isNaN(p[f])?p[f].toFixed(2):t.valueText(d,r,f);return{title:Ge(n.colorings[d]),numeric:!0,descending:!0,key:f=>Number.isNaN(p[o[f]])?null:p[o[f]],cell:f=>C("td",{class:"number"},v(o[f]))}}),u=[a,...c,...h];return co("The most distorted points",u,o.length,{sortedBy:1+c.length})}function wm(i,t,e,n){return C("ul",{class:n?"point-list images":"point-list","aria-label":e},Array.from(t,o=>{let a=i.viewer.identity(o).map(([,u])=>u),l=C("span",{},a.filter(Boolean).join(" \xB7 ")),c=C("li",{},Em(i,o),l),h=()=>i.pointFacts(o,i.store.state.embedding);return n?i.tooltip.attach(c,h):c}))}function MS(i){let{viewer:t,store:e,report:n}=i,{selection:r,embedding:s}=e.state,o=d=>C("p",{class:"note"},d);if(!r.length)return o("Choose a point, in the table or in a picture, to read its neighbours.");let a=Math.ceil(r.length/yS),l=r.filter((d,p)=>p%a===0),{near:c}=t.lit(s),h=a>1&&`${_e(l.length)} of the `,u=c&&ho(c).map((d,p)=>{let g=zn[p],v=C("h4",{},d,C("span",{class:"note"},Nu[g]));return C("div",{},v,wm(i,c[g],`${g} neighbours`,i.atlas!==null))});return[r.length>1&&C("h4",{},h,`${Pe(r.length,"point")} selected`),wm(i,l,"Selected points",i.atlas!==null&&r.length>1),u&&C("div",{class:n.shown.some(d=>"texts"in d)?"neighbors wordy":"neighbors"},u),c&&n.count<n.total&&o("Neighbours outside this page's sample are not listed.")]}function Tm(i){let{store:t,redraws:e,report:n,viewer:r}=i,[s,o]=[C("div",{class:"worst"}),C("div",{class:"chosen-points"})],a=(l,c,h)=>{let u=!0,d=e.add(l,()=>{u&&Pt(l,h(i)),u=!1}),p=()=>{u=!0,d()};t.watch(c,p),r.atlas().then(p)};return a(s,["embedding"],bS),a(o,["embedding","selection"],MS),t.watch(["selection"],({selection:l})=>o.classList.toggle("screen-only",!l.length)),C("div",{id:"points"},C("h3",{tabindex:-1},"The most distorted points"),n.embeddings.length>1&&C("div",{class:"controls"},i.embeddingMenu("Points of")),C("div",{class:"points"},s,o))}function SS(i,t){let{redraws:e,address:n,report:r}=i,{frame:s,pilot:o,tour:a}=t;e.add(s,()=>t.drawNow(e.pixelRatio)),i.zooms.push(()=>t.zoomToSelection());let l=o.pose,c=u=>Object.assign(o,{pose:dc(u,l.length)??l});n.keep("camera",()=>uc(o.pose),c),o.controls.addEventListener("change",n.update);let h=()=>({title:`${r.embeddings[a.embedding].name} in 3D`,body:s,...ku(i,a.embedding)});t.actions.append(Li(i,"the 3D view",h))}function Am(i){let t=C("div",{class:"scene-host"}),e=()=>{if(t.hasChildNodes())return;let r=Au(t,i.viewer,i.describe,i.signal);r&&SS(i,r)};return new IntersectionObserver(r=>r.some(s=>s.isIntersecting)&&e(),{rootMargin:"100px"}).observe(t),addEventListener("beforeprint",e,{signal:i.signal}),C("div",{id:"scene"},C("h3",{tabindex:-1},"In three dimensions"),t)}var wS=/"((?:[^"]|"")*)"|'([^']*)'(?=[\s,;\])]|$)|[“‘](.*?)[”’](?=[\s,;\])]|$)|([^\s,;][^\t,;]*)/g,ES=/^c?[[({](.*)[\])}]$/s,Rm=/^\ufeff?id[,;\t]row\s/;function TS(i){return Array.from(i.matchAll(wS),([,t,e,n,r])=>t===void 0?e??n??r.trim():t.replaceAll('""','"'))}var yc=class{constructor(t){this.viewer=t;for(let e=0;e<t.payload.count;e++){let n=this.points.get(t.id(e));n?n.push(e):this.points.set(t.id(e),[e])}}viewer;points=new Map;find(t){let e=this.named(t);if(e)return{points:e,missing:[]};let n=Rm.test(t),s=t.replace(Rm,"").replace(ES,"$1").split(/[\r\n]+/).flatMap(l=>this.inLine(l.trim(),n)),o=s.flatMap(l=>typeof l=="string"?[]:l),a=s.filter(l=>typeof l=="string");return o.length?{points:[...new Set(o)],missing:[...new Set(a)]}:{points:this.containing(t.toLowerCase()),missing:[]}}named(t){return this.points.get(t)??this.points.get(t.replace(/^'/,""))}inLine(t,e){let n=this.named(t);if(n)return[n];let r=TS(t),[s,o]=r,a=r.length===2&&this.named(s)?.filter(c=>String(this.viewer.row(c))===o);return a&&a.length>0?[a]:(e?r.slice(0,1):r).filter(Boolean).flatMap(c=>{let h=this.named(c);return h?[h]:this.inWords(c)})}inWords(t){let e=t.split(/\s+/),n=[];for(let s=0,o=0;s<e.length;s+=o){let a=()=>this.named(e.slice(s,s+o).join(" "));for(o=Math.min(8,e.length-s);o>1&&!a();)o--;n.push(a()??e[s])}let r=n.filter(s=>typeof s!="string").length;return 2*r>n.length||r>0&&this.viewer.payload.ids?n:[t]}containing(t){let{ids:e,shown:n,count:r}=this.viewer.payload,s=[e,...n.map(a=>"texts"in a&&a.texts)].filter(Array.isArray);return Array.from({length:r},(a,l)=>l).filter(a=>s.some(l=>l[a].toLowerCase().includes(t)))}};var Cm=3;function AS({payload:i},{points:t,missing:e}){let n=i.count<i.total?"not in this sample":"not found";if(!t.length)return n;let r=`${Pe(t.length,"point")} found`;if(!e.length)return r;let s=e.slice(0,Cm).join(", ")+(e.length>Cm?", \u2026":"");return`${r}; ${_e(e.length)} ${n}: ${s}`}function Pm(i){let t=i.payload.ids?"Find by id":"Find by row",e=C("textarea",{role:"searchbox",placeholder:t,"aria-label":t,rows:1,cols:14,wrap:"off",spellcheck:"false",enterkeyhint:"search"}),n=C("span",{role:"status"}),r;return e.addEventListener("input",()=>n.replaceChildren()),e.addEventListener("keydown",s=>{if(s.key!=="Enter")return;s.preventDefault();let o=e.value.trim();if(!o)return;r??=new yc(i);let a=r.find(o);a.points.length&&i.store.select(a.points),n.textContent=AS(i,a)}),C("span",{class:"control screen-only"},e,n)}function RS(i){return i<=4?i:i<=6||i===9?3:i<=16?4:5}function CS({store:i,address:t}){let e=pi("Images",!0,n=>i.set({thumbnails:n}));return i.watch(["thumbnails"],({thumbnails:n})=>e.setAttribute("aria-pressed",String(n))),t.keepToggle("images",e),e}function PS(i){return pi("Pan and zoom",!1,t=>{for(let{view:e}of i)e.tool=t?"pan":"lasso",e.surface.classList.toggle("panning",t)})}function Im(i){let{report:t,viewer:e,store:n}=i,r=t.embeddings.map((g,v)=>ym(i,v)),s=C("div",{class:"panels"}),o=[...t.colorings.keys()].filter(g=>t.colorings[g].group==="columns"&&t.colorings[g].scale.kind==="ramp"),a=o.length>=2&&bm(i,o),l=g=>{a&&(a.element.hidden=!g);let v=RS(t.embeddings.length+(g?2:0));s.style.setProperty("--columns",String(v))};a&&r.unshift(a),s.append(...r.map(({element:g})=>g)),l(t.space!==null);let c=a&&pi("Physical space",t.space!==null,l);c&&i.address.keepToggle("space",c);let h=Tm(i),u=C("span",{class:"meaning"});n.watch(["coloring"],({coloring:g})=>Pt(u,t.colorings[g].summary));let d=C("div",{class:"toolbar"},C("div",{class:"controls"},i.linkedMenu("Colour by","coloring",t.colorings.map(Ge)),C("span",{class:"actions"},t.thumbnails&&CS(i),c,PS(r)),Pm(e)),C("div",{class:"controls"},ts(e),u),hm(i,h));return{element:Ui("pictures",`Where ${t.embeddings.length>1?"each":"the"} picture misleads`,[t.embeddings.length>1&&"All pictures share one colour scale and one selection. ",t.repeated&&"Of repeated runs, the first is shown."],d,s,C("p",{class:"note screen-only",id:"view-help"},matchMedia("(hover: none)").matches?xm:pm),t.embeddings.some(({dims:g})=>g>2)&&Am(i),h),views:r.map(({view:g})=>g)}}var IS=3;function Lm({redraws:i,signal:t},e){let n=null,r=()=>{if(n)return;let o=scrollY,a=[...e.querySelectorAll("details")].filter(({open:c})=>!c);for(let c of a)c.open=!0;e.classList.add("paper"),i.drawNow(e,IS);let l=[...[...e.querySelectorAll(".scroller")].flatMap(LS),...[...e.querySelectorAll(".scene")].map(c=>Nm(c,ki(c)))];n=()=>{for(let c of l)c.remove();for(let c of a)c.open=!1;e.classList.remove("paper"),i.drawNow(e),scrollTo(scrollX,o)}},s=()=>{n?.(),n=null};addEventListener("beforeprint",r,{signal:t}),addEventListener("afterprint",s,{signal:t})}function Nm(i,t){let e=C("div",{class:"stand-in"},t);return i.before(e),e}function LS(i){let t=i.querySelector("table");if(t.offsetWidth<=i.clientWidth)return[];let e=Array.from(t.rows[0].cells,({offsetWidth:o})=>o),n=[],r=0;for(let o=1;o<e.length;o++)e[o]>r&&(n.push([0]),r=i.clientWidth-e[0]),n.at(-1)?.push(o),r-=e[o];let s=n.map(o=>{let a=ki(t);for(let{cells:l}of a.rows)for(let c of[...l].filter((h,u)=>!o.includes(u)))c.remove();return a});return[Nm(i,s)]}function Dm({report:i}){let{provenance:t,failures:e,notes:n,runs:r}=i,s=Object.entries(t).map(([a,l])=>C("div",{},C("h3",{},a),Ae(Object.entries(l)))),o=n.map(a=>C("li",{},a));return Ui("provenance","Provenance",null,C("div",{class:"provenance"},s),Object.keys(e).length>0&&[C("h3",{},"Failures"),Ae(Object.entries(e))],n.length>0&&[C("h3",{},"Notes"),C("ul",{class:"sentences"},o)],r&&[C("h3",{},"How the embeddings were made"),cc("Embeddings",r)])}var sr=9,Um=2*sr+3,Om=24,NS=.2;function DS({direction:i,minimum:t,maximum:e}){return i==="higher"?e===1?1:null:i==="zero"||t===0?0:null}function Vu(i,t,e){let r=t.flatMap(({value:d,low:p,high:g,chance:v})=>[d,p,g,v]).filter(d=>d!==null),[s,o]=[Math.min(...r),Math.max(...r)],a=DS(i)??s,l=[Math.min(s,a),Math.max(o,a)];(i.direction==="zero"||o-s>=NS*(l[1]-l[0]))&&([s,o]=l);let c=.03*(o-s)||.5,[h,u]=i.direction==="higher"?[o,s-c]:[s,o+c];return{x:d=>Om+(d-h)/(u-h)*(e-2*Om),ticks:no(h,u,Math.max(2,e/130))}}function US(i){let t=[];for(let[e,n]of i){let r=t.filter((o,a)=>i[a][0]<n&&e<i[a][1]),s=0;for(;r.includes(s);)s++;t.push(s)}return t}function OS(i,t,e,n){let r=i.flatMap(({chance:a})=>a===null?[]:[t(a)]);if(!r.length)return null;let[s,o]=[Math.min(...r),Math.max(...r)];return At("g",{class:"chance"},At("rect",{x:s,y:e-44,width:o-s,height:44}),At("line",{x1:s,x2:s,y1:e-44,y2:e}),At("text",{x:Math.min((s+o)/2,n-(s<o-2?60:24)),y:e-49,"text-anchor":"middle"},s<o-2?"chance, by embedding":"chance"))}function Fm(i,t,e,n,r){let{x:s,ticks:o}=Vu(t,e,n),a=e.flatMap(f=>{if(f.value===null)return[];let[m,_]=[s(f.value),Di(f)?[s(f.low),s(f.high)]:[]];return{at:m,ends:_,stretch:[Math.min(m-sr,..._),Math.max(m+sr,..._)]}}),l=US(a.map(({stretch:f})=>f)),c=54,h=c+Um*Math.max(0,...l)+sr+8,u=f=>h-sr-8-Um*l[f],d=({at:f},m)=>{let[_,E]=[r[m],c-sr-4],w=`M${_},2C${_},${E/2} ${f},${E/2} ${f},${E}V${h}`;return At("path",{class:"leader",d:w})},p=({at:f,ends:m},_)=>At("g",{class:"mark",transform:`translate(0,${u(_)})`},m.length>0&&At("path",{class:"interval",d:`M${m[0]},-5v10m0,-5H${m[1]}m0,-5v10`}),At("circle",{cx:f,r:sr}),At("text",{x:f,y:4},String(_+1))),g=f=>[At("line",{class:"axis",x1:s(f),x2:s(f),y1:h,y2:h+5}),At("text",{x:s(f),y:h+19,"text-anchor":"middle"},Qt(f,6))],v=a.map(p);return i.setAttribute("height",String(a.length?h+42:0)),Pt(i,a.length>0&&[OS(e,s,h,n),r.length>0&&a.map(d),At("line",{class:"axis",x2:n,y1:h,y2:h}),o.map(g),t.direction!=="zero"&&At("text",{class:"title",y:h+38},"\u2190 better"),At("text",{class:"title",x:n/2,y:h+38,"text-anchor":"middle"},ce(t.key)),v]),v}var as={least:84,wrapped:108,most:150,gap:8};function FS(i,t,e){let n=[];i.forEach((o,a)=>{let l={sum:o-a*t,count:1};for(let c=n.at(-1);c&&c.sum/c.count>l.sum/l.count;)l.sum+=c.sum,l.count+=c.count,n.pop(),c=n.at(-1);n.push(l)});let r=e-(i.length-1)*t;return n.flatMap(({sum:o,count:a})=>Array(a).fill(Math.max(0,Math.min(r,o/a)))).map((o,a)=>o+a*t)}function BS(i){return i.split(/(?<=:)/).map(t=>[t,C("wbr")])}function kS({report:i,store:t,viewer:e}){let n=C("span",{class:"note"});return t.watch(["coloring"],({coloring:r})=>Pt(n,`Coloured by ${Ge(i.colorings[r])}`)),C("div",{class:"controls color-key"},n,ts(e))}function Bm(i,t){let{report:e,store:n,tooltip:r}=i,s=v=>e.embeddings[v].scores[e.measures[n.state.measure].key],o=v=>()=>[C("strong",{},e.embeddings[v].name),Ae(is(s(v)))],a=e.embeddings.map(({name:v},f)=>{let[m,_]=[C("span",{class:"rank"}),C("span",{class:"note"})],E=[xc(i,f),C("strong",{},BS(v)),C("span",{},m,_)];return{rank:m,score:_,element:r.attach(Jt(E,()=>t(f)),o(f))}}),l=C("div",{class:"contenders"}),c=At("svg",{class:"chart","aria-hidden":"true"}),h=C("div",{class:"quality"},l,c),u=()=>{let v=e.measures[n.state.measure],f=tm(e,v),m=f.map(s),_=h.clientWidth,{x:E}=Vu(v,m,_),w=Math.floor((_+as.gap)/f.length)-as.gap,T=w>=as.least,y=T?Math.min(as.most,w):as.wrapped,x=m.map(({value:A})=>(A===null?_:E(A))-y/2),S=FS(x,y+as.gap,_-y);l.style.setProperty("--side",`${y}px`),l.classList.toggle("wrapped",!T),f.forEach((A,U)=>{let{rank:L,score:N,element:F}=a[A],{value:z}=m[U];L.textContent=z===null?"":String(U+1),N.textContent=z===null?"not scored":lc(m[U]);let X=U?S[U-1]+y:0;F.style.marginLeft=T?`${S[U]-X}px`:"",l.append(F)});let P=T?S.map(A=>A+y/2):[];for(let[A,U]of Fm(c,v,m,_,P).entries())r.attach(U,o(f[A]))},d=C("span",{class:"meaning"}),p=i.redraws.add(h,u);queueMicrotask(()=>h.clientWidth&&u()),n.watch(["measure"],({measure:v})=>{let{summary:f,direction:m}=e.measures[v];Pt(d,`${f} ${lo[m]}`),p()});let g=Li(i,"the quality chart",()=>({title:`The pictures by ${ce(e.measures[n.state.measure].key)}`,details:[d.textContent,`coloured by ${Ge(e.colorings[n.state.coloring])}`],body:h,legend:()=>oo(i.viewer)}));return C("div",{class:"quality-chart"},C("div",{class:"controls"},i.measureMenu(),d,g),h,kS(i))}function zS({report:i,store:t,tooltip:e},n,r){let{direction:s}=n,o=p=>i.embeddings[p].scores[n.key],a=p=>{let{value:g}=o(p);return g!==null&&s==="zero"?Math.abs(g):g},l=em(i,n),c=p=>{let g=o(p),v=l.includes(i.embeddings[p].name),f=[nm(g),v&&l.length>1&&"tied"],m=C("td",{class:v?"number best":"number"},oc(g,s)&&C("span",{class:"at-chance"},"! "),lc(g),f.map(_=>_&&C("small",{},_)));return e.attach(m,()=>Ae(is(g)))},h=i.verdict.filter(p=>p.measure===n.key);return{title:C("span",{title:`${n.key}: ${n.summary}`},h.map(({purpose:p})=>C("small",{class:"decides"},`decides ${ce(p)}`)),`${ce(n.key)}\xA0${wo[s]}`),numeric:!0,key:a,cell:c,descending:s==="higher",chosen:()=>t.set({measure:r})}}function VS({report:i},{key:t}){let e=i.embeddings.flatMap(({scores:s})=>s[t].chance??[]),[n,r]=[Math.min(...e),Math.max(...e)].map(s=>rn(s,i.embeddings[0].scores[t].value));return C("td",{class:"number"},e.length?[n,n!==r&&C("small",{},`to ${r}`)]:"\u2013")}function km(i){let{embeddings:t,measures:e,firstMeasure:n}=i.report,s=[{title:"embedding",numeric:!1,key:h=>t[h].name,cell:h=>C("th",{scope:"row"},C("span",{},t[h].name))},...e.map((h,u)=>zS(i,h,u))],o=C("tr",{},C("th",{scope:"row"},"chance"),e.map(h=>VS(i,h))),a=t.flatMap(h=>Object.values(h.scores)),l=[t.length>1&&"The best score is shaded. Where a measure decides, so are those that are tied with it. ",t.length>1&&C("span",{class:"screen-only"},"Choose a heading to sort by it. "),"Chance is what a picture that knows nothing of the data would score.",e.some(({key:h,direction:u})=>t.some(({scores:d})=>oc(d[h],u)))&&" ! marks a score that is no better than its own chance.",a.some(Di)&&" The small numbers give the 95% interval.",a.some(({estimated:h})=>h)&&" \u2248 marks an estimate, from a sample or an approximation."],c=e.map(({key:h,summary:u,direction:d,source:p})=>C("li",{title:p},C("strong",{},ce(h)),` ${u} ${lo[d]}`));return C("div",{class:"scores"},co("All scores",s,t.length,{foot:o,sortedBy:1+n}),C("p",{class:"note"},l),C("ul",{class:"glossary"},c))}var zm=`.chart{display:block;width:100%;overflow:visible;font-size:11px;font-variant-numeric:tabular-nums;user-select:none}.chart text{fill:var(--soft)}.chart .title{font-size:12px}.chart image{image-rendering:pixelated}.chart .axis{stroke:#9aa0ab}.chart .grid{stroke:#eceef1}.quality{margin-top:16px}.contenders{display:flex}.contenders.wrapped{display:grid;grid-template-columns:repeat(auto-fill,minmax(var(--side),1fr));gap:8px}.contenders button{display:flex;flex:none;flex-direction:column;width:var(--side);padding:3px 3px 5px;border-color:var(--line);border-radius:8px;font-size:12.5px;line-height:1.3;overflow-wrap:anywhere}.contenders.wrapped button{width:auto;font-size:11.5px}.contenders button:hover{border-color:var(--accent);background:#fff}.contenders .miniature{width:100%;height:calc(.78 * var(--side))}.rank{display:inline-block;min-width:16px;margin:2px 6px 0 0;padding:0 3px;border-radius:8px;background:var(--accent);color:#fff;font-size:10px;font-weight:620;line-height:16px;vertical-align:1px}.rank:empty{display:none}.color-key{justify-content:center;gap:2px 14px;margin-top:8px}.color-key .legend{max-height:74px;overflow-y:auto;font-size:12px}.leader{fill:none;stroke:#b9bec8}.mark circle{fill:var(--accent);stroke:#fff}.chart .mark text{fill:#fff;font-size:10.5px;font-weight:620;text-anchor:middle}.interval{fill:none;stroke:var(--accent);stroke-width:1.6}.chance rect{fill:#eceef1}.chance line{stroke:var(--soft);stroke-dasharray:3 3}.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,320px),1fr));gap:28px 32px;margin-top:18px}.charts figcaption{min-height:62px;font-size:14px}.charts .save{float:right;font-size:12px}.quality-chart .save{margin-left:auto}.charts figcaption .note{display:block;line-height:1.35}.plot,.charts .view{height:300px}.plot:has(>p){height:auto}.charts .legend,.charts figure .controls{margin-top:6px;font-size:12px}.charts .legend{max-height:84px;overflow-y:auto}.charts .ramp .bar{width:110px}.choice{cursor:pointer}.brushable{cursor:ew-resize;touch-action:pan-y}.match polyline{stroke:#b9bec8}.match:hover polyline,.match.chosen polyline{stroke:var(--ink);stroke-width:2}.match.chosen .shown{stroke:var(--ink);stroke-width:3}.swatch.hollow{border:1.5px solid var(--soft)}
`;var Vm=`.report{--gutter: clamp(14px, 3.5vw, 44px);position:relative;max-width:1360px;margin:0 auto;padding:0 var(--gutter) 48px}.report.brief{--gutter: 10px;padding-bottom:4px}.report>header{display:flex;flex-wrap:wrap;align-items:baseline;justify-content:space-between;gap:0 16px;padding:16px 0 0}.brand{color:var(--accent);font-weight:650;letter-spacing:-.01em}nav{display:flex;flex-wrap:wrap;gap:0 18px}nav button,button.quiet{padding:2px 0;border:0;background:none;color:var(--soft);font-size:13px}nav button:hover,button.quiet:hover{background:none;color:var(--accent)}.report>section+section{margin-top:44px;padding-top:28px;border-top:1px solid var(--line)}h1,h2,h3{margin:0;font-weight:620;line-height:1.2;letter-spacing:-.018em}h1{margin:26px 0 8px;font-size:clamp(24px,4vw,32px)}h1 span{color:var(--accent)}h2{margin-bottom:12px;font-size:21px}h2:focus-visible,h3:focus-visible{outline:0}h3{margin:30px 0 10px;font-size:16px}.brief h2,.brief .lead{display:none}strong{font-weight:600}figure{min-width:0;margin:0}.lead{max-width:980px;margin:0 0 16px;color:var(--soft)}h2+.lead{margin:-6px 0 10px;font-size:14px}.note,.meaning,.detail,summary{color:var(--soft);font-size:12.5px}summary{cursor:pointer}.caution{margin:14px 0 0;padding:7px 12px;border-radius:6px;background:#fdf6e3;font-size:13.5px}.verdict{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,235px),1fr));gap:14px;margin:22px 0 0;padding:0;list-style:none}.card{display:flex;flex-direction:column;padding:12px 16px 14px;border:1px solid var(--line);border-radius:10px}.card p{margin:6px 0 0;font-size:13.5px;white-space:pre-line}.card .note:is(p){margin-top:auto;padding-top:6px;font-size:12.5px}.winner{display:flex;align-items:start;justify-content:space-between;gap:10px;min-height:64px}.winner>div{padding-top:2px;min-width:0}.winner strong{display:block;font-size:21px;line-height:1.2;letter-spacing:-.018em}.winner:has(strong+strong) strong{font-size:17px}.winner .miniature{flex:none;width:104px;height:76px}.empty strong{color:var(--soft)}.eyebrow{color:var(--soft);font-size:11.5px;font-weight:600;letter-spacing:.06em;text-transform:uppercase}.sentences li+li{margin-top:2px}.sentences{margin:16px 0 4px;padding-left:18px;font-size:13.5px}h3+.sentences,summary+.sentences{margin-top:4px}h3+.note{margin:-6px 0 6px}.facts{display:grid;grid-template-columns:fit-content(45%) minmax(0,1fr);gap:2px 14px;margin:0;font-size:13px}.facts dt{color:var(--soft)}.facts dd{margin:0;overflow-wrap:anywhere}.provenance{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,280px),1fr));gap:16px 40px}.provenance h3{margin-top:6px}
`;var Gm=`@page{margin:12mm}.report.paper{--gutter: 0px;width:700px;padding-bottom:0;print-color-adjust:exact}:is(.paper,.sheet) :is(nav,.screen-only,.actions,.quiet,.selection-place,.tooltip,summary),.stand-in+*{display:none}.paper h1{font-size:28px}.paper :is(h2,h3,.lead,.toolbar,h3+.note,h3+.controls,.controls:has(+.charts)){break-after:avoid}.paper :is(figure,tr,li,.quality-chart,#scene,.provenance>div){break-inside:avoid}.paper :is(.toolbar,thead,tr>:first-child){position:static}.paper :is(.legend,.scroller,.worst,.chosen-points):not(.view){height:auto;max-height:none;overflow:visible}.paper select{padding:0;border:0;font-weight:600;appearance:none}.paper thead button{display:contents}.paper th[aria-sort]{box-shadow:none}.paper tfoot{display:table-row-group}.paper table{font-size:11.5px}.paper :is(th,td){padding-block:4px}.paper :is(tbody th>span,table button.link){max-width:200px}.scores .stand-in table{break-inside:avoid}.stand-in table+table{margin-top:18px}.paper .worst button.point{max-width:170px}.paper .worst :is(th,td){padding-inline:4px}.paper thead button,.paper .worst td{font-size:10.5px}.paper :focus-visible{outline:0}.paper .worst .text{min-width:0}.paper .panel figcaption{height:auto;min-height:28px}.paper .badges{white-space:normal}.paper .badge{display:inline-block;padding-block:0}.paper .point canvas{width:32px}.paper .panels{grid-template-columns:repeat(min(2,var(--columns)),1fr)}.paper .panel{justify-content:end}.paper .panel.wide{grid-column:1 / -1}.paper .panel .view{height:270px}.paper :is(.large .view,.panel:only-child .view,.scene){height:460px}.paper .chosen-points{margin-top:16px}.paper .points{display:block}.veridim.sheet{width:min-content;padding:16px}.veridim.sheet,.sheet button{background:none}.sheet h2{display:block;margin:0}.sheet>.note{margin:4px 0 10px}.sheet>.legend{margin-top:10px}.sheet .ring:not(.selected){display:none}
`;var Hm=`.points{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,460px),1fr));gap:16px 32px;margin-top:10px}.worst,.chosen-points{min-width:0;height:420px}.worst .scroller{max-height:100%}.worst :is(th,td){vertical-align:middle}.worst thead th{vertical-align:bottom}.worst .text{min-width:110px}.chosen-points{padding:10px 14px;overflow-y:auto;border:1px solid var(--line);border-radius:8px;font-size:13px}.chosen-points h4{margin:0 0 6px;font-weight:600}.chosen-points h4 .note{display:block;font-weight:400;line-height:1.3}.neighbors{display:grid;grid-template-columns:repeat(auto-fit,minmax(150px,1fr));gap:12px 16px;margin-top:10px;padding-top:10px;border-top:1px solid var(--line)}.neighbors.wordy{grid-template-columns:1fr}.point-list{margin:0;padding:0;line-height:1.3;list-style:none}.point-list li{display:flex;flex-wrap:wrap;align-items:center;gap:0 8px;margin-bottom:6px;color:var(--soft);overflow-wrap:anywhere}.point-list.images{display:flex;flex-wrap:wrap;gap:3px}.point-list.images li{margin:0}.point-list.images span{display:none}button.point{display:flex;align-items:center;gap:8px;font-weight:400;overflow-wrap:anywhere}.point-list button.point{width:auto;max-width:100%}.point canvas{flex:none;width:48px;border-radius:3px}@media(max-width:639px){.chosen-points{height:300px}}
`;var Wm=`button.link{width:max-content;max-width:min(240px,36vw);padding:0;border:0;color:var(--accent);text-align:left}.scroller{max-height:560px;overflow:auto}:is(.scroller,.legend,.chosen-points)::-webkit-scrollbar{width:8px;height:8px}:is(.scroller,.legend,.chosen-points)::-webkit-scrollbar-thumb{border-radius:4px;background:#aeb3bd}table{width:100%;border-spacing:0;font-size:13px;font-variant-numeric:tabular-nums}th,td{padding:6px 7px;border-bottom:1px solid var(--line);background:#fff;font-weight:550;text-align:left;vertical-align:baseline}td{font-weight:400}tr>:first-child{position:sticky;left:0;padding-left:0}tbody th>span{display:block;width:max-content;max-width:min(240px,36vw)}thead{position:sticky;top:0;z-index:1}thead th{border-color:#aeb3bd;vertical-align:bottom}th button{padding:0;border:0;color:var(--soft);font-size:12px;line-height:1.25;text-align:inherit}th[aria-sort]{box-shadow:inset 0 -2px var(--accent)}th[aria-sort] button{color:var(--accent)}th[aria-sort] button:after{content:"\\a0\\25b2" / "";font-size:9px}th[aria-sort=descending] button:after{content:"\\a0\\25bc" / ""}.decides{display:block;margin-bottom:2px;color:var(--accent);font-size:10.5px;font-weight:400}.at-chance{color:#b34700;font-weight:620}.number{text-align:right}.number+:not(.number){padding-left:28px}td.number{white-space:nowrap}td small{display:block;color:var(--soft);font-size:10.5px;font-weight:400;line-height:1.1}td.best{background:var(--tint);font-weight:620}tfoot{color:var(--soft)}.scores{margin-top:22px}.glossary{margin:0;padding:0;columns:3 340px;column-gap:32px;color:var(--soft);font-size:12.5px;line-height:1.4;list-style:none}.glossary li{padding-bottom:5px;break-inside:avoid}.glossary strong{margin-right:3px;color:var(--ink)}
`;var Xm=`.toolbar{position:sticky;top:0;z-index:3;display:grid;gap:8px;margin:0 calc(-1 * var(--gutter));padding:8px var(--gutter);background:#fff}.toolbar>*{min-width:0}.toolbar .meaning:empty{display:none}.toolbar .legend{max-height:82px;overflow-y:auto}.actions{display:flex;flex-wrap:wrap;gap:6px;margin-left:auto;font-size:13px}.panels{--gap: 16px;display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,max(230px,(100% - var(--gap) * var(--columns)) / var(--columns))),1fr));gap:14px var(--gap);margin-top:4px}.panel{display:flex;flex-direction:column;scroll-margin-top:170px}.panel figcaption{display:flex;align-items:center;gap:8px;height:28px;font-size:14px}.panel figcaption strong,.badges{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.badges{flex:1}.badge{margin-right:4px;padding:2px 7px;border-radius:9px;background:var(--tint);color:var(--accent);font-size:11px;font-weight:550}.panel figcaption button{flex:none;font-size:12px}.panel figcaption .save{margin-left:auto}.footer{display:flex;flex-wrap:wrap;align-items:center;gap:2px 12px;min-height:24px;padding-top:3px;color:var(--soft);font-size:12px}.summary{flex:1 1 215px;height:18px;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.footer>:last-child:not(:first-child){margin-left:auto}.footer select{padding:0 2px;color:var(--ink)}.view{position:relative;height:clamp(240px,1060px / var(--columns, 3),560px);border:1px solid var(--line);border-radius:8px}.panel.large{grid-column:1 / -1}.large .view{height:max(320px,100vh - 260px)}.surface,.surface>*{position:absolute;inset:0;width:100%;height:100%;border-radius:7px}.surface>*{pointer-events:none}.surface{cursor:crosshair;touch-action:pan-y;user-select:none;scroll-margin:200px 0 40px}.surface.panning{cursor:grab}.zoom{position:absolute;top:6px;right:6px;display:flex;gap:3px;opacity:0}.view.moved .zoom,.view:hover .zoom,.view:focus-within .zoom{opacity:1}.zoom button{min-width:24px;padding:2px 6px;font-size:12px}.ring{fill:none;stroke:var(--ink);stroke-width:2}.ring.selected{stroke-width:1.5}.lasso{fill:#0b63a51f;fill-rule:evenodd;stroke:var(--accent);stroke-width:1.2}.links line{stroke-width:1.1;opacity:.8}.links .missing{stroke-dasharray:4 3}.stroke{width:18px;border-top:2px solid}.stroke.missing{border-top-style:dashed}#scene,#points{scroll-margin-top:140px}.scene-host:empty{min-height:480px}.tooltip{position:absolute;top:0;left:0;z-index:5;width:max-content;max-width:min(320px,90vw);padding:8px 11px;border:1px solid var(--line);border-radius:8px;background:#fff;box-shadow:0 4px 16px #1f243022;font-size:13px;pointer-events:none}.tooltip .facts{grid-template-columns:auto auto;gap:0 12px;font-size:12.5px}.tooltip canvas{display:block;width:128px;margin:3px 0 6px;border-radius:4px}.selection-place,.selection{height:36px}.selection{display:flex;align-items:center;gap:0 16px;padding:0 4px 0 12px;border-radius:8px;background:var(--wash)}.selection.active{background:var(--tint)}.selection.active.adrift{position:fixed;inset:0 0 auto;z-index:4;padding-inline:var(--gutter);border-radius:0}.selection .controls{flex-wrap:nowrap;min-width:0;overflow-x:auto;scrollbar-width:none;white-space:nowrap}.selection .controls>*{flex:none}.selection .actions{flex:none}.selection button{padding-block:2px}@media(hover:none){.zoom{opacity:1}}@media(min-width:640px){.panel.wide:not(.large){grid-column:span 2}}@media(max-width:639px){.toolbar{position:relative}.toolbar .legend{max-height:270px}.actions{margin-left:0}.selection-place,.selection{height:60px}.selection{flex-direction:column;align-items:stretch;justify-content:space-evenly}.selection .actions{flex-wrap:nowrap;overflow-x:auto;white-space:nowrap}.selection button{padding-inline:6px}.view{height:300px}}
`;var bc=3,qm=4;function $S(i,t){let e=()=>{i.chooseMeasure(t),rs(n.closest(".report")?.querySelector("#scores")??n)},n=C("p",{class:"note"},"Decided by ",Jt(ce(t),e,{class:"link"}));return n}function ZS(i,{purpose:t,best:e,sentence:n,measure:r}){let s=e.length>bc?e.slice(0,bc-1):e,o=i.report.embeddings.length===1,a=o?[e.length?"Beats chance":"Do not rely on it"]:e.length?s:["None"],l=e.length?i.embeddingNamed(e[0]):-1;return C("li",{class:e.length?"card":"card empty"},C("div",{class:"winner"},C("div",{},C("span",{class:"eyebrow"},`For ${ce(t)}`),a.map(c=>C("strong",{},c)),s.length<e.length&&C("span",{class:"note"},`and ${e.length-s.length} more`)),l>=0&&!o&&xc(i,l)),C("p",{},n),r&&$S(i,r))}function KS(i){let t=n=>C("ul",{class:"sentences"},n.map(r=>C("li",{},r))),e=i.slice(qm);return[t(i.slice(0,qm)),e.length>0&&C("details",{},C("summary",{},Pe(e.length,"more finding")),t(e))]}function Ym(i){let{title:t,reference:e,verdict:n,count:r,total:s,failures:o,embeddings:a}=i.report,l=Object.entries(o).map(([d,p])=>`${d} \u2013 ${p}`),c=l.length-bc,h=t==="data"?"the data":C("span",{},t),u=a.length===1?["How far to trust this picture of ",h]:["Which picture of ",h," to trust"];return C("section",{id:"verdict","aria-label":"Verdict"},C("h1",{},u),C("p",{class:"lead"},e),C("ul",{class:"verdict"},n.map(d=>ZS(i,d))),i.report.findings.length>0&&KS(i.report.findings),r<s&&C("p",{class:"caution"},`The pictures show a sample of ${_e(r)} of the ${_e(s)} points: the most distorted of each embedding, and a draw of the rest. The scores do not depend on it.`),l.length>0&&C("p",{class:"caution"},C("strong",{},"Not made or not scored"),[...l.slice(0,bc),c>0&&`and ${c} more, under Provenance`].map(d=>d&&[C("br"),d])))}var JS={scores:"Scores",pictures:"Pictures",scene:"3D and VR",points:"Points",diagnostics:"Diagnostics",provenance:"Provenance"};function jS(i){let t=Object.entries(JS).map(([e,n])=>{let r=i.querySelector(`#${e}`);return r&&Jt(n,()=>rs(r))});return C("header",{},C("span",{class:"brand"},"veridim"),C("nav",{},t))}function Mc(i,t,{picturesOnly:e=!1,ownsAddress:n}){let r=new AbortController,s=new mc(t,r.signal),{embeddings:o,measures:a}=s.report,l=o.length?Im(s):null,c=l?.views??[],h=p=>{s.store.set({embedding:p}),c.at(p-o.length)?.surface.focus()},u=()=>Ui("scores","How the pictures score",null,Bm(s,h),km(s)),d=(e?[l?.element]:[Ym(s),l&&a.length>0&&u(),l?.element,Sm(s),Dm(s)]).filter(p=>p instanceof HTMLElement);return vn(i,Vm+Wm+Xm+Hm+zm+Gm),i.classList.add("report"),i.classList.toggle("brief",e),i.append(...d,s.tooltip.element),e||i.prepend(jS(i)),i.addEventListener("keydown",({key:p})=>p==="Escape"&&s.store.select([])),i.addEventListener("pointerdown",()=>s.tooltip.hide(),{capture:!0}),Lm(s,i),n&&s.address.start(),()=>r.abort()}function $m({model:i,el:t}){let e=new ar(JSON.parse(i.get("_payload"))),n=C("div",{class:"veridim"});t.appendChild(C("div",{"data-lm-suppress-shortcuts":"true"})).attachShadow({mode:"open"}).append(n),vn(n,go);let s=Mc(n,e,{picturesOnly:!i.get("full")}),o=!0,a=c=>{o||(o=!0,c(),o=!1)};e.store.watch(["selection"],({selection:c})=>a(()=>{i.set("selection",Array.from(c,h=>e.row(h))),i.save_changes()})),o=!1;let l=()=>a(()=>{let c=new Set(i.get("selection")),h=Array.from({length:e.payload.count},(u,d)=>d);e.store.select(h.filter(u=>c.has(e.row(u))))});return l(),i.on("change:selection",l),()=>{i.off("change:selection",l),s()}}var QS={report:(i,t)=>Mc(i,t,{ownsAddress:!0}),wall:yu,operator:vu};function tw(){let i=document.body.appendChild(C("main",{class:"veridim"}));vn(i,go),Km(i,document)}function Km(i,t){let{mode:e,config:n,payload:r}=JSON.parse(t.getElementById("veridim-data")?.textContent??""),s=new ar(r),o=new AbortController,a=l=>{let c=new DOMParser().parseFromString(l,"text/html");o.abort(),Zm(c)===Zm(document)?Km(Pt(i),c):location.reload()};Object.assign(window,{viewer:s}),document.title=t.title,QS[e](i,s,n,{signal:o.signal,replace:a})}function Zm(i){return i.querySelector("meta[http-equiv]")?.content.match(/sha256-[^']+/)?.[0]}return ag(ew);})();
